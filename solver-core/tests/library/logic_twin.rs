//! The library's `logic` is tuned, and the elective of that name is its plain twin. They agree.

use std::collections::BTreeSet;

use elective_logic_6 as plain;
use fixtures::parse;
use plain::Sheet;
use solver_core::logic::Technique::{self, *};
use solver_core::logic::{Effect, Position, Step};
use solver_core::{Budget, Cell, Digit, Grid, Marks, Solver, Unit};

use crate::soundness::position_with;

const SHARED: [Technique; 11] = [
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    XyWing,
];

/// Seeded puzzles, and one for each technique, since some are rare.
fn puzzles() -> impl Iterator<Item = Grid> {
    let examples = fixtures::examples().into_iter();
    let examples =
        examples.filter(|example| SHARED.iter().any(|known| known.name() == example.technique));
    let seeded = (0..60).map(|index| Solver::default().generate(13, index).unwrap());
    seeded.chain(examples.map(|example| parse(example.puzzle)))
}

fn position(sheet: &Sheet) -> Position {
    let mut marks = sheet.pencil;
    for cell in Cell::all() {
        marks[cell] = sheet.ink[cell].map_or(marks[cell], plain::DigitSet::only);
    }
    position_with(sheet.ink, &Marks::from(&marks)).unwrap()
}

fn explained(puzzle: &Grid) -> plain::Explanation {
    plain::explain(puzzle, &mut Budget::default()).unwrap()
}

fn size(technique: Technique) -> usize {
    if matches!(technique, NakedPair | HiddenPair | XWing) { 2 } else { 3 }
}

/// The twin's steps of one technique.
fn plain_steps(sheet: &Sheet, technique: Technique) -> Vec<plain::Step> {
    let size = size(technique);
    let mut steps = match technique {
        HiddenSingle => plain::find_hidden_singles(sheet),
        NakedSingle => plain::find_naked_singles(sheet),
        Pointing | Claiming => plain::find_locked(sheet),
        NakedPair | NakedTriple => plain::find_naked_sets(sheet, size),
        HiddenPair | HiddenTriple => plain::find_hidden_sets(sheet, size),
        XWing | Swordfish => plain::find_fish(sheet, size),
        XyWing => plain::find_xy_wings(sheet),
        _ => panic!("the twin has no {technique}"),
    };
    steps.retain(|step| match step.technique {
        plain::Technique::Pointing => technique == Pointing,
        plain::Technique::Claiming => technique == Claiming,
        _ => true,
    });
    steps
}

/// A rating leaves out a set or a fish when a smaller one of the opposite kind says the same.
fn is_for_ratings(step: &plain::Step, sheet: &Sheet, size: usize) -> bool {
    let blanks = |unit: Unit| unit.cells().filter(|&cell| sheet.ink[cell].is_none()).count();
    let placed = Cell::all().filter(|&cell| sheet.ink[cell] == step.digits.sole()).count();
    match step.technique {
        plain::Technique::NakedSet(_) => blanks(step.units[0]) >= 2 * size,
        plain::Technique::HiddenSet(_) => blanks(step.units[0]) > 2 * size,
        plain::Technique::Fish(_) => 9 - placed >= 2 * size,
        _ => true,
    }
}

fn as_plain(effect: &Effect) -> plain::Effect {
    let mark = |candidate: &solver_core::logic::Candidate| plain::Mark {
        cell: candidate.cell.to_cell().unwrap(),
        digit: Digit::new(candidate.digit).unwrap(),
    };
    match effect {
        Effect::Place(placed) => plain::Effect::Place(mark(placed)),
        Effect::Remove(struck) => plain::Effect::Remove(struck.iter().map(mark).collect()),
    }
}

#[test]
fn each_technique_finds_the_same_effects_and_all_are_true() {
    let mut met = BTreeSet::new();
    for puzzle in puzzles() {
        let mut sheet = Sheet::new(&puzzle);
        // Easy turns are many and alike, so only one in eight of them is compared.
        for (turn, (rating, taken)) in explained(&puzzle).steps.into_iter().enumerate() {
            if rating > plain::Rating(15) || turn % 8 == 0 {
                let rated = position(&sheet).all_steps(&mut Budget::default()).unwrap();
                met.extend(
                    SHARED.into_iter().filter(|&technique| compare(&sheet, technique, &rated) > 0),
                );
            }
            sheet.apply(&taken.effect);
        }
        let solution = Solver::default().solve(&puzzle).unwrap();
        assert_eq!(
            position(&sheet).solution().as_grid(),
            Some(&solution),
            "after the steps of {puzzle}"
        );
    }
    assert_eq!(met, BTreeSet::from(SHARED));
}

/// Holds one technique against the library's and against the solution, and counts its effects.
fn compare(sheet: &Sheet, technique: Technique, rated: &[Step]) -> usize {
    let (position, steps) = (position(sheet), plain_steps(sheet, technique));
    let is_true = |mark: &plain::Mark| position.solution().get(mark.cell) == Some(mark.digit.get());
    for step in &steps {
        let holds = match &step.effect {
            plain::Effect::Place(mark) => is_true(mark),
            plain::Effect::Remove(marks) => !marks.iter().any(is_true),
        };
        assert!(holds, "{step} is false in {sheet:?}");
    }
    // The catalogue misses none, but clears both units of a naked set in one step.
    let marks = |effect: plain::Effect| match effect {
        plain::Effect::Place(mark) => vec![mark.to_string()],
        plain::Effect::Remove(marks) => marks.iter().map(ToString::to_string).collect(),
    };
    let listed = position.steps_of(technique, &mut Budget::default()).unwrap();
    assert_eq!(
        steps.iter().flat_map(|step| marks(step.effect.clone())).collect::<BTreeSet<_>>(),
        listed.iter().flat_map(|step| marks(as_plain(&step.effect))).collect::<BTreeSet<_>>(),
        "{technique} in {sheet:?}"
    );

    let tuned = rated.iter().filter(|step| step.technique == technique);
    let tuned: BTreeSet<_> = tuned.map(|step| as_plain(&step.effect).to_string()).collect();
    let found = steps.iter().filter(|step| is_for_ratings(step, sheet, size(technique)));
    let found: BTreeSet<_> = found.map(|step| step.effect.to_string()).collect();
    assert_eq!(found, tuned, "{technique} in {sheet:?}");
    found.len()
}

/// The library's rating in tenths, if it may use only the twin's techniques.
fn rating_by_shared_rungs(mut position: Position) -> Option<u8> {
    let mut hardest = 0;
    while !position.is_solved() {
        let steps = |technique| position.steps_of(technique, &mut Budget::default()).unwrap();
        let step = [LastCell].into_iter().chain(SHARED).flat_map(steps).next()?;
        hardest = hardest.max(step.rating?.tenths());
        position.apply(&step).unwrap();
    }
    Some(hardest)
}

#[test]
fn the_same_rungs_give_the_same_rating() {
    let mut met = BTreeSet::new();
    for puzzle in puzzles() {
        let twin = explained(&puzzle).rating().map(|rating| rating.0);
        assert_eq!(twin, rating_by_shared_rungs(position(&Sheet::new(&puzzle))), "{puzzle}");
        met.insert(twin);
    }
    assert!(met.len() >= 8, "only {met:?} were compared");
}

/// A direct step is a cheaper name for a pattern and the single that it exposes. The twin has none,
/// so where the library takes one, the twin may rate higher. It reaches just as far.
#[test]
fn only_direct_steps_make_the_librarys_rating_lower() {
    let direct = [DirectPointing, DirectClaiming, DirectHiddenPair, DirectHiddenTriple];
    for puzzle in puzzles() {
        let grade = position(&Sheet::new(&puzzle)).grade(&mut Budget::default(), |_| {}).unwrap();
        let tuned = Some(grade.rating.tenths()).filter(|&tenths| tenths <= 42);
        let twin = explained(&puzzle).rating().map(|rating| rating.0);
        if tuned.is_none() || direct.iter().all(|&technique| grade.count(technique) == 0) {
            assert_eq!(twin, tuned, "{puzzle}");
        } else {
            assert!(twin >= tuned, "{puzzle}: {twin:?} against {tuned:?}");
        }
    }
}
