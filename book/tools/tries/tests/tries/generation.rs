//! Lessons 22 to 26, and 28: making puzzles, and asking the finished engine about them.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::sync::LazyLock;

use fixtures::{DEAD, EASY, TWO_WAYS, parse};
use lesson_27::*;
use solver_core::Solver;

use crate::board::{opposite, round_trips};

/// How often each item occurs, in the items' order.
fn tally<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts.into_iter().collect()
}

#[test]
fn lesson_22_just_over_half_the_words_is_the_worst_n() {
    let surplus = |n: u64| (1 << 32) % n;
    let worst = (1 << 31) + 1;
    assert_eq!((worst, surplus(worst)), (2_147_483_649, (1 << 31) - 1));
    // For a smaller `n`, the surplus is less than `n`. For a larger `n`, the surplus is 2³² − `n`,
    // which falls as `n` grows. So it is enough to search this range.
    assert_eq!((worst - 1000..worst + 1000).max_by_key(|&n| surplus(n)), Some(worst));

    // To count the words that `rng` has drawn, a second generator draws words until it catches up.
    let (mut rng, mut follower) = (Rng::new(42, 0), Rng::new(42, 0));
    for _ in 0..10_000 {
        rng.below(NonZeroU32::new(worst as u32).unwrap());
    }
    let next = rng.word();
    let words = (0..100_000).position(|_| follower.word() == next).unwrap();
    assert_eq!(format!("{:.1}", words as f64 / 10_000.0), "2.0");
}

/// The resulting order for each of the 27 ways to choose the three swaps.
fn careless_shuffles() -> Vec<String> {
    let mut orders = Vec::new();
    for way in 0..27 {
        let mut letters = ['a', 'b', 'c'];
        letters.swap(0, way / 9);
        letters.swap(1, way / 3 % 3);
        letters.swap(2, way % 3);
        orders.push(letters.iter().collect());
    }
    orders
}

#[test]
fn lesson_23_three_orders_come_up_more_often() {
    let orders = careless_shuffles();
    let expected = [("abc", 4), ("acb", 5), ("bac", 5), ("bca", 5), ("cab", 4), ("cba", 4)];
    assert_eq!(tally(orders.iter().map(String::as_str)), expected);
}

fn nodes_to_fill(seed: u64) -> u64 {
    let mut budget = Budget::default();
    random_grid(&mut Rng::new(seed, 0), &mut budget).unwrap();
    budget.spent()
}

#[test]
fn lesson_24_filling_a_grid_takes_few_nodes() {
    let mut fills: Vec<_> = (0..1000).map(|seed| (nodes_to_fill(seed), seed)).collect();
    fills.sort();
    assert_eq!((fills[0], fills[1].0), ((82, 904), 83));
    assert_eq!((fills[499].0, fills[500].0), (118, 118));
    assert_eq!(fills[999], (529, 237));
}

/// Puzzles 0 to 199 of seed 42.
static PUZZLES: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    (0..200).map(|index| generate(42, index, &mut Budget::default()).unwrap()).collect()
});

#[test]
fn lesson_25_digging_stops_well_short_of_17() {
    let expected = [(22, 4), (23, 30), (24, 68), (25, 67), (26, 27), (27, 4)];
    assert_eq!(tally(PUZZLES.iter().map(Grid::clue_count)), expected);
}

fn dig_in_pairs(solution: &Grid, rng: &mut Rng, budget: &mut Budget) -> Result<Grid, GaveUp> {
    // The first 41 cells are the centre, and one cell from each pair of opposite cells.
    let mut cells: Vec<Cell> = Cell::all().take(41).collect();
    shuffle(&mut cells, rng);
    let mut puzzle = *solution;
    for cell in cells {
        let mut fewer = puzzle;
        fewer[cell] = None;
        fewer[opposite(cell)] = None;
        if count_solutions(&fewer, 2, budget)? == 1 {
            puzzle = fewer;
        }
    }
    Ok(puzzle)
}

#[test]
fn lesson_25_a_symmetrical_puzzle_is_seldom_minimal() {
    let is_minimal = |index| {
        let (rng, budget) = (&mut Rng::new(42, index), &mut Budget::default());
        let puzzle = dig_in_pairs(&random_grid(rng, budget).unwrap(), rng, budget).unwrap();
        assert!(Cell::all().all(|cell| puzzle[cell].is_some() == puzzle[opposite(cell)].is_some()));
        assert_eq!(count_solutions(&puzzle, 2, budget), Ok(1));
        Cell::all().filter(|&cell| puzzle[cell].is_some()).all(|cell| {
            let mut fewer = puzzle;
            fewer[cell] = None;
            count_solutions(&fewer, 2, budget) == Ok(2)
        })
    };
    assert_eq!(tally((0..200).map(is_minimal)), [(false, 196), (true, 4)]);
}

fn naked_singles_solve(puzzle: &Grid) -> bool {
    let mut marks = CandidateGrid::new(puzzle);
    let singles = naked_singles(&marks);
    cascade(&mut marks, singles, &mut Budget::new(0)).is_ok() && marks.open_cells().count() == 0
}

#[test]
fn lesson_26_few_puzzles_fall_to_naked_singles_alone() {
    let rungs = |puzzle| {
        assert_eq!(naked_singles_solve(puzzle), round_trips(*puzzle).contains(&81));
        (rate(puzzle, &mut Budget::default()).unwrap(), naked_singles_solve(puzzle))
    };
    let (easy, hard) = (Difficulty::Easy, Difficulty::Hard);
    let expected = [((easy, false), 88), ((easy, true), 2), ((hard, false), 110)];
    assert_eq!(tally(PUZZLES.iter().map(rungs)), expected);
}

fn count_report(solver: &Solver, puzzle: &Grid) -> Result<String, SolveError> {
    const LIMIT: u64 = 1000;
    Ok(match solver.count(puzzle, LIMIT)? {
        LIMIT => format!("at least {LIMIT}"),
        count => count.to_string(),
    })
}

#[test]
fn lesson_28_a_count_says_when_it_reached_its_limit() {
    let puzzles = [parse(DEAD), parse(EASY), parse(TWO_WAYS), Grid::EMPTY];
    let reports = puzzles.map(|puzzle| count_report(&Solver::default(), &puzzle).unwrap());
    assert_eq!(reports, ["0", "1", "2", "at least 1000"]);
}
