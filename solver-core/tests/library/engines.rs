//! The lanes, at every level that this processor has, and Dancing Links, against the lessons.

use std::sync::LazyLock;

use fixtures::{CLASHING, DEAD, EASY_SOLVED, HARDEST, NO_PLACE, THE_FIVE, TWO_WAYS, parse};
use pretty_assertions::assert_eq;
use solver_core::course::Verdict;
use solver_core::dlx::Dlx;
use solver_core::engine::{Engine, Lessons};
use solver_core::lanes::{Lanes, SimdLevel, SimdLevelError};
use solver_core::symmetry::Transformation;
use solver_core::{Budget, CandidateGrid, Cell, DigitSet, GaveUp, Grid, Rng};

use crate::strategies::puzzle;

const NODES: u64 = Budget::DEFAULT_NODES;

fn lanes() -> impl Iterator<Item = (String, Box<dyn Engine>)> {
    SimdLevel::available()
        .map(|level| (level.to_string(), Box::new(Lanes::at(level).unwrap()) as _))
}

fn engines() -> impl Iterator<Item = (String, Box<dyn Engine>)> {
    lanes().chain([("dlx".to_string(), Box::new(Dlx::new()) as _)])
}

/// Proper, sparse, mutated, invalid, empty and full grids, well mixed.
static GRIDS: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    let named = [CLASHING, DEAD, NO_PLACE, TWO_WAYS, EASY_SOLVED].into_iter();
    let named: Vec<_> = named.chain(THE_FIVE.map(|(_, text)| text)).map(parse::<Grid>).collect();
    let grid = |seed: u64| match seed % 8 {
        0 => Transformation::random(&mut Rng::new(seed, 1))
            .apply(&named[seed as usize / 8 % named.len()]),
        1 => puzzle(seed, [0, 1, 8, 12, 79, 80, 81][seed as usize / 8 % 7]),
        _ => puzzle(seed, 24 + seed as usize % 23),
    };
    (0..700).map(grid).collect()
});

/// The grids in batches of one less than, just, and one more than each number of lanes, and more.
fn awkward_batches() -> impl Iterator<Item = &'static [Grid]> {
    let mut rest = &GRIDS[..];
    [0, 1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, usize::MAX]
        .into_iter()
        .map(move |size| rest.split_off(..size.min(rest.len())).unwrap())
}

#[test]
fn verdicts_agree_in_batches_of_any_size_and_one_by_one() {
    let expected = Lessons.verdicts(&GRIDS, NODES);
    let kinds: [fn(&Verdict) -> bool; 4] = [
        |verdict| matches!(verdict, Verdict::Invalid(_)),
        |verdict| matches!(verdict, Verdict::Unsolvable),
        |verdict| matches!(verdict, Verdict::Unique(_)),
        |verdict| matches!(verdict, Verdict::Multiple),
    ];
    for is_kind in kinds {
        assert!(expected.iter().flatten().filter(|verdict| is_kind(verdict)).count() >= 20);
    }
    for (name, mut engine) in engines() {
        let batched = awkward_batches().flat_map(|batch| engine.verdicts(batch, NODES));
        assert_eq!(batched.collect::<Vec<_>>(), expected, "{name}");
        let singly = GRIDS.iter().map(|grid| engine.verdict(grid, &mut Budget::default()));
        assert_eq!(singly.collect::<Vec<_>>(), expected, "{name}");
    }
}

#[test]
fn counts_agree_at_any_limit() {
    for limit in [0, 1, 2, 3, 100] {
        let expected = Lessons.counts(&GRIDS, limit, NODES);
        for (name, mut engine) in engines() {
            let counts = awkward_batches().flat_map(|batch| engine.counts(batch, limit, NODES));
            assert_eq!(counts.collect::<Vec<_>>(), expected, "{name}, limit {limit}");
        }
    }
}

/// The lanes start a batch with a dive if the one before had many puzzles with several solutions.
#[test]
fn answers_agree_after_a_batch_that_makes_the_lanes_dive() {
    let has_several = |grid: &Grid| Lessons.count(grid, 2, &mut Budget::default()) == Ok(2);
    let sparse: Vec<_> = (0..).map(|seed| puzzle(seed, 24)).filter(has_several).take(100).collect();
    let verdicts = Lessons.verdicts(&GRIDS, NODES);
    for (name, mut engine) in lanes() {
        assert_eq!(engine.verdicts(&sparse, NODES), [Ok(Verdict::Multiple); 100], "{name}");
        assert_eq!(engine.verdicts(&GRIDS, NODES), verdicts, "{name}");
        for limit in [1, 2] {
            assert_eq!(engine.counts(&sparse, limit, NODES), [Ok(limit); 100], "{name}");
            assert_eq!(
                engine.counts(&GRIDS, limit, NODES),
                Lessons.counts(&GRIDS, limit, NODES),
                "{name}"
            );
        }
    }
}

/// A grid's marks, less some candidates at random. A few of these have a cell with none.
fn thinned(grid: &Grid, seed: u64) -> CandidateGrid {
    let (mut marks, mut rng) = (CandidateGrid::new(grid), Rng::new(seed, 2));
    for cell in Cell::all().filter(|&cell| grid[cell].is_none()) {
        let struck = (0..5).fold(0x1ff, |bits, _| bits & rng.word() as u16);
        marks[cell] = marks[cell] - DigitSet::from_bits(struck).unwrap();
    }
    marks
}

#[test]
fn solutions_of_candidate_sets_come_in_the_same_order() {
    let listed = |engine: &mut dyn Engine, marks: &CandidateGrid| {
        let mut grids = Vec::new();
        let keep = &mut |grid| grids.push(grid);
        engine.solutions_in_order(marks, 5, &mut Budget::default(), keep).unwrap();
        grids
    };
    let all: Vec<_> =
        GRIDS[..120].iter().zip(0..).map(|(grid, seed)| thinned(grid, seed)).collect();
    let expected: Vec<_> = all.iter().map(|marks| listed(&mut Lessons, marks)).collect();
    assert!(expected.iter().filter(|grids| grids.len() == 5).count() >= 10);
    for (name, mut engine) in engines() {
        let actual: Vec<_> = all.iter().map(|marks| listed(engine.as_mut(), marks)).collect();
        assert_eq!(actual, expected, "{name}");
    }

    let mut found = vec![Vec::new(); all.len()];
    let keep = &mut |index: usize, grid| found[index].push(grid);
    let counts = Lanes::new().each_solution_of_many(&all, 5, NODES, keep);
    for ((mut found, count), expected) in found.into_iter().zip(counts).zip(expected) {
        assert_eq!((found.len(), count), (expected.len(), Ok(expected.len() as u64)));
        found.sort();
        assert!(expected.len() == 5 || found == expected);
    }
}

#[test]
fn every_level_generates_the_lessons_puzzles() {
    for (seed, indexes) in [(42, 0..150), (u64::MAX, u64::MAX - 3..u64::MAX), (7, 5..5)] {
        let expected = Lessons.generate(seed, indexes.clone(), NODES);
        for (name, mut engine) in lanes() {
            assert_eq!(engine.generate(seed, indexes.clone(), NODES), expected, "{name}");
        }
    }
}

#[test]
fn a_puzzle_that_runs_out_of_budget_leaves_its_neighbours_alone() {
    let batch = [parse(EASY_SOLVED), Grid::EMPTY, parse(TWO_WAYS), parse(CLASHING)];
    for (name, mut engine) in engines() {
        // The larger budget is charged by sampling.
        for nodes in [50, 20_000] {
            let counts = engine.counts(&batch, u64::MAX, nodes);
            assert_eq!(counts, [Ok(1), Err(GaveUp), Ok(2), Ok(0)], "{name}");
        }
        assert_eq!(engine.verdict(&parse(HARDEST), &mut Budget::new(3)), Err(GaveUp), "{name}");
        assert_eq!(engine.verdicts(&batch[..1], 0), [Err(GaveUp)], "{name}");
        assert_eq!(engine.generate(1, 0..2, 10), [Err(GaveUp); 2], "{name}");
        assert!(matches!(engine.verdicts(&batch[3..], 0)[..], [Ok(Verdict::Invalid(_))]), "{name}");
    }
}

#[test]
fn the_nodes_that_a_puzzle_took_are_just_enough_for_it() {
    let hardest = parse(HARDEST);
    for (name, mut engine) in engines() {
        let mut budget = Budget::default();
        let verdict = engine.verdict(&hardest, &mut budget);
        assert_eq!(engine.verdict(&hardest, &mut Budget::new(budget.spent())), verdict, "{name}");
        let short = &mut Budget::new(budget.spent() - 1);
        assert_eq!(engine.verdict(&hardest, short), Err(GaveUp), "{name}");
    }
}

#[test]
fn a_batch_can_hold_more_puzzles_than_a_lane_can_number() {
    let few = [parse(EASY_SOLVED), parse(TWO_WAYS), parse(CLASHING)];
    let many: Vec<_> = few.into_iter().cycle().take(70_000).collect();
    let expected = Lessons.verdicts(&few, NODES).into_iter().cycle().take(many.len());
    assert!(Lanes::new().verdicts(&many, NODES).into_iter().eq(expected));
}

#[test]
fn levels_are_named_and_those_of_other_processors_are_refused() {
    assert_eq!(SimdLevel::available().last(), Some(SimdLevel::Fallback));
    for level in SimdLevel::available() {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    let foreign = if cfg!(target_arch = "aarch64") { SimdLevel::Avx2 } else { SimdLevel::Neon };
    assert_eq!(Lanes::at(foreign).err(), Some(SimdLevelError::Unavailable(foreign)));
    assert_eq!("mmx".parse::<SimdLevel>(), Err(SimdLevelError::Unknown("mmx".to_string())));
}
