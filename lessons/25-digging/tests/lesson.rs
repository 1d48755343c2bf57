//! Lesson 25: digging holes.

use fixtures::{EASY, EASY_SOLVED, LESSON_NODES, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_25::*;
use pretty_assertions::assert_eq;

fn budget() -> Budget {
    Budget::new(LESSON_NODES)
}

fn dug_from_easy(seed: u64) -> Grid {
    let puzzle = dig(&parse(EASY_SOLVED), &mut Rng::new(seed, 0), &mut budget());
    puzzle.expect("digging needs only a few hundred nodes")
}

fn generated(seed: u64, index: u64) -> Grid {
    generate(seed, index, &mut budget()).expect("a puzzle needs only a few hundred nodes")
}

// Checks: dig

/// A blank that lets in a second solution gets its digit back. Counting only up to 1 can never show
/// a second.
#[test]
fn the_grid_that_was_dug_is_the_only_solution() {
    assert_eq!(verdict(&dug_from_easy(1), &mut budget()), Ok(Verdict::Unique(parse(EASY_SOLVED))));
}

/// All 81 cells are visited, even after one had to be put back, and each stays blank if one
/// solution remains.
#[test]
fn no_clue_can_be_spared() {
    for puzzle in (1..=5).map(dug_from_easy) {
        for cell in Cell::all().filter(|&cell| puzzle[cell].is_some()) {
            let mut fewer = puzzle;
            fewer[cell] = None;
            let solutions = count_solutions(&fewer, 2, &mut budget());
            assert_eq!(solutions, Ok(2), "{cell} can be spared from\n{}", Boxed(&puzzle));
        }
    }
}

/// Every count is paid for from the caller's budget, and not from a fresh one or a copy. A count
/// that gave up proves nothing, so its `Err(GaveUp)` must reach the caller.
#[test]
fn digging_spends_the_callers_budget_and_gives_up_when_it_runs_out() {
    let dig_with = |budget: &mut Budget| dig(&parse(EASY_SOLVED), &mut Rng::new(1, 0), budget);
    let mut ample = budget();
    dig_with(&mut ample).expect("digging needs only a few hundred nodes");
    assert!(ample.spent() > 0, "digging spent none of the caller's nodes");
    assert_eq!(dig_with(&mut Budget::new(ample.spent() - 1)), Err(GaveUp), "with one node too few");
}

/// A second solution is all it takes to put a digit back, so counting further than 2 only wastes
/// nodes. One count for each cell takes 335 nodes here.
#[test]
fn counting_stops_at_the_second_solution() {
    // `dig` may ask `verdict`, which may search more than once. A search of EASY is one node.
    let mut judging = budget();
    verdict(&parse(EASY), &mut judging).expect("EASY needs only a few nodes");
    let allowed = 360 * judging.spent().max(1);

    let mut digging = budget();
    dig(&parse(EASY_SOLVED), &mut Rng::new(1, 0), &mut digging).expect("the budget is ample");
    let spent = digging.spent();
    assert!(spent <= allowed, "expected at most {allowed} nodes, but digging spent {spent}");
}

// Checks: dig, generate

/// A seed must mean the same puzzle everywhere. One generator fills the grid, and then carries on
/// to shuffle the 81 cells, which are dug in that order.
#[test]
fn seed_42_begins_with_this_puzzle() {
    assert_snapshot!("seed_42_index_0", Boxed(&generated(42, 0)));
}

/// The generator is made from both the seed and the index.
#[test]
fn the_next_index_gives_another_puzzle() {
    assert_snapshot!("seed_42_index_1", Boxed(&generated(42, 1)));
}

/// The generator is made from both the seed and the index.
#[test]
fn another_seed_gives_another_puzzle() {
    assert_snapshot!("seed_7_index_0", Boxed(&generated(7, 0)));
}

/// For seed 42, filling takes 107 nodes and digging takes more. Both use the caller's budget, and
/// either may give up.
#[test]
fn filling_and_digging_share_one_budget() {
    for limit in [50, 110] {
        let mut budget = Budget::with_notes(limit);
        assert_eq!(generate(42, 0, &mut budget), Err(GaveUp), "seed 42, with {limit} nodes");
        let first = budget.notes().first().map_or("none".to_string(), Placement::to_string);
        assert_eq!(first, "r1c1 = 5 (guess)", "the first note, which filling makes");
    }
}
