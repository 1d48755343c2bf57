//! Lesson 20: propagation plus search.

use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use lesson_20::*;
use pretty_assertions::assert_eq;

/// The answer and the nodes spent, with a budget of `limit`.
fn attempt(puzzle: &str, limit: u64) -> (Result<Option<Grid>, GaveUp>, u64) {
    let mut budget = Budget::new(limit);
    (solve(&parse(puzzle), &mut budget), budget.spent())
}

// Checks: fewest_candidates

/// Here r1c1 has one candidate, r2c2 three, and r3c9 and r4c1 two each. A decided cell is not open,
/// and a tie goes to the first in reading order.
#[test]
fn the_fewest_candidates_win_and_ties_go_to_the_lowest_cell() {
    let mut marks = CandidateGrid::ALL;
    for (cell, size) in [("r1c1", 1), ("r2c2", 3), ("r3c9", 2), ("r4c1", 2)] {
        marks[parse(cell)] = Digit::all().take(size).collect();
    }
    assert_eq!(fewest_candidates(&marks), Some(parse("r3c9")));
}

/// Here every cell has nine candidates. They are all open, so `None` would wrongly mean that the
/// grid is solved.
#[test]
fn a_cell_with_all_nine_candidates_can_be_chosen() {
    assert_eq!(fewest_candidates(&CandidateGrid::ALL), Some(parse("r1c1")));
}

/// With no open cell the answer is `None`, which tells the search that it has a solution.
#[test]
fn a_solved_grid_has_no_cell_to_choose() {
    assert_eq!(fewest_candidates(&CandidateGrid::new(&parse(EASY_SOLVED))), None);
}

// Checks: search

/// A contradiction, or a child with no solution, ends only that branch. The search goes on with the
/// next candidate.
#[test]
fn hardest_is_solved() {
    let (answer, _) = attempt(HARDEST, LESSON_NODES);
    let solution = answer.expect("HARDEST needs only 173 nodes, but the search gave up");
    let solution = solution.expect("expected the solution of HARDEST, but the answer was Ok(None)");
    assert_snapshot!("hardest_solved", Boxed(&solution));
}

/// These are the guesses on HARD. A node propagates both kinds of single, then tries one cell's
/// candidates in ascending order. Each guess is the `start` of a child, whose propagation notes it,
/// once.
#[test]
fn hard_is_solved_with_these_guesses() {
    let mut budget = Budget::with_notes(LESSON_NODES);
    let answer = solve(&parse(HARD), &mut budget);
    assert!(matches!(answer, Ok(Some(_))), "HARD should be solved, but got {answer:?}");
    let guesses = budget.notes().iter().filter(|note| note.reason == Reason::Guess);
    assert_snapshot!("guesses_on_hard", lines(guesses));
}

/// A node pays for itself before it propagates, so it costs one even if it ends in a contradiction.
#[test]
fn clashing_clues_and_dead_ends_have_no_solution_and_cost_one_node() {
    let fives = "5".repeat(81);
    let puzzles =
        [("CLASHING", CLASHING), ("DEAD", DEAD), ("NO_PLACE", NO_PLACE), ("all 5s", &fives)];
    for (name, puzzle) in puzzles {
        let (answer, nodes) = attempt(puzzle, LESSON_NODES);
        assert_eq!(answer, Ok(None), "the answer for {name}");
        assert_eq!(nodes, 1, "the nodes spent on {name}");
    }
}

/// With no open cell, the marks are the solution. The root is a node like any other, and pays for
/// itself.
#[test]
fn a_solved_grid_comes_back_unchanged_for_one_node() {
    let (answer, nodes) = attempt(EASY_SOLVED, LESSON_NODES);
    assert_eq!(answer, Ok(Some(parse(EASY_SOLVED))), "the answer for a solved grid");
    assert_eq!(nodes, 1, "the nodes spent on a solved grid");
}

/// Each call of `search` costs one node, even if its guess fails at once. Nothing else costs any.
#[test]
fn each_call_of_search_costs_one_node() {
    let nodes = |(name, puzzle)| format!("{name:10}{:4} nodes", attempt(puzzle, LESSON_NODES).1);
    assert_snapshot!("nodes", lines(THE_FIVE.map(nodes)));
}

/// A search that runs out of nodes has proved nothing. `Err(GaveUp)` from a child must go all the
/// way up, and a pattern such as `if let Ok(Some(..))` swallows it.
#[test]
fn the_search_gives_up_exactly_when_its_nodes_run_out() {
    assert_eq!(attempt(HARDEST, 172).0, Err(GaveUp), "HARDEST needs 173 nodes, and has 172");
    let (answer, _) = attempt(HARDEST, 173);
    assert!(matches!(answer, Ok(Some(_))), "173 nodes should solve HARDEST, but got {answer:?}");
}
