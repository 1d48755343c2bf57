//! Lesson 12: backtracking.

use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use lesson_12::*;
use pretty_assertions::assert_eq;

/// The answer and the nodes spent, with a budget of `limit`.
fn attempt(puzzle: &str, limit: u64) -> (Result<Option<Grid>, GaveUp>, u64) {
    let mut budget = Budget::new(limit);
    (backtrack(&parse(puzzle), &mut budget), budget.spent())
}

/// EASY with a 5 in r1c1, where its solution has a 4.
fn wrong_corner() -> String {
    format!("5{}", &EASY[1..])
}

// Checks: backtrack_with, search

/// EASY has a solution, but its first guesses are wrong. When a child has no solution, the search
/// goes on to the next candidate; when it has one, that is the answer.
#[test]
fn easy_is_solved() {
    let (answer, _) = attempt(EASY, LESSON_NODES);
    let solution = answer.expect("EASY needs only 201 nodes, but the search gave up");
    let solution = solution.expect("expected the solution of EASY, but the answer was Ok(None)");
    assert_snapshot!("easy_solved", Boxed(&solution));
}

/// A grid with no blank is its own solution. The puzzle itself costs one node, and there is no
/// guess to pay for.
#[test]
fn a_solved_grid_comes_back_unchanged_for_one_node() {
    let (answer, nodes) = attempt(EASY_SOLVED, LESSON_NODES);
    assert_eq!(answer, Ok(Some(parse(EASY_SOLVED))), "the answer for a solved grid");
    assert_eq!(nodes, 1, "the nodes spent on a solved grid");
}

/// r1c1 of DEAD has no candidate, so there is nothing to try. That is `Ok(None)`, for just the one
/// node of the puzzle itself.
#[test]
fn dead_has_no_solution_and_costs_one_node() {
    let (answer, nodes) = attempt(DEAD, LESSON_NODES);
    assert_eq!(answer, Ok(None), "the answer for DEAD");
    assert_eq!(nodes, 1, "the nodes spent on DEAD");
}

/// With a 5 in r1c1, EASY has no solution, which takes 348 guesses to prove. The puzzle and each
/// guess cost the caller's budget one node, and nothing else does.
#[test]
fn no_solution_is_the_answer_after_trying_and_paying_for_every_guess() {
    let (answer, nodes) = attempt(&wrong_corner(), LESSON_NODES);
    assert_eq!(answer, Ok(None), "the answer for EASY with 5 in r1c1");
    assert_eq!(nodes, 349, "the nodes spent on EASY with 5 in r1c1");
}

/// A 4 in r5c5 leaves r5c6 no candidate. The search does not look ahead, so it tries the blanks
/// before r5c6 first.
#[test]
fn a_dead_end_is_not_found_before_the_search_reaches_it() {
    let doomed = format!("{}4{}", &EASY[..40], &EASY[41..]);
    let (answer, nodes) = attempt(&doomed, LESSON_NODES);
    assert_eq!(answer, Ok(None), "the answer for EASY with 4 in r5c5");
    assert_eq!(nodes, 259, "the nodes spent on EASY with 4 in r5c5");
}

/// Candidates keep the guesses within the rules, but nothing else compares one clue with another.
/// The puzzle is paid for first, and then validated.
#[test]
fn clashing_clues_have_no_solution_and_cost_one_node() {
    for (name, puzzle) in [("two 8s in row 1", CLASHING), ("a 5 in every cell", &"5".repeat(81))] {
        let (answer, nodes) = attempt(puzzle, LESSON_NODES);
        assert_eq!(answer, Ok(None), "the answer for a grid with {name}");
        assert_eq!(nodes, 1, "the nodes spent on a grid with {name}");
    }
}

/// These are the guesses that 13 nodes pay for on EASY. Candidates are tried in ascending order,
/// one at a time, and `try_digit` notes each.
#[test]
fn a_dead_end_sends_the_search_back_to_its_last_choice() {
    let mut budget = Budget::with_notes(13);
    let answer = backtrack(&parse(EASY), &mut budget);
    assert_snapshot!("first_guesses_on_easy", lines(budget.notes()));
    assert_eq!(answer, Err(GaveUp), "the answer when those nodes have run out");
}

/// The search pays once for the puzzle and once for each guess, and stops at the first solution.
#[test]
fn the_puzzle_and_each_guess_cost_one_node() {
    let puzzles = [("EASY", EASY), ("MEDIUM", MEDIUM), ("HARDEST", HARDEST)];
    let nodes = |(name, puzzle)| format!("{name:8}{:6} nodes", attempt(puzzle, LESSON_NODES).1);
    assert_snapshot!("nodes", lines(puzzles.map(nodes)));
}

/// A search that runs out of nodes has proved nothing, so it answers `Err(GaveUp)`, and never
/// `Ok(None)`.
#[test]
fn the_search_gives_up_exactly_when_its_nodes_run_out() {
    let (answer, nodes) = attempt(SEVENTEEN, LESSON_NODES);
    assert_eq!(answer, Err(GaveUp), "SEVENTEEN needs 26 million nodes, and has {LESSON_NODES}");
    assert_eq!(nodes, LESSON_NODES, "the nodes spent before giving up");
    assert_eq!(attempt(EASY, 200).0, Err(GaveUp), "EASY needs 201 nodes, and has 200");
    assert_eq!(attempt(EASY, 201).0, Ok(Some(parse(EASY_SOLVED))), "EASY with just enough nodes");
    assert_eq!(attempt(EASY_SOLVED, 0).0, Err(GaveUp), "a solved grid needs 1 node, and has 0");
}

/// `Err(GaveUp)` from a child must go all the way up. A pattern such as `if let Ok(Some(..))`
/// swallows it, and the search then says "no solution" without having looked everywhere.
#[test]
fn giving_up_deep_in_the_search_reaches_the_caller() {
    for limit in 0..349 {
        let (answer, _) = attempt(&wrong_corner(), limit);
        assert_eq!(answer, Err(GaveUp), "EASY with 5 in r1c1 needs 349 nodes, and has {limit}");
    }
}

/// Here `choose` picks the last blank. Every level of the search must ask `choose`, and not
/// `first_blank`.
#[test]
fn the_caller_chooses_the_cell() {
    let last_blank = |grid: &Grid| Cell::all().filter(|&cell| grid[cell].is_none()).last();
    let mut budget = Budget::with_notes(3);
    let answer = backtrack_with(last_blank, &parse(EASY), &mut budget);
    let guesses = format!("{:?}", budget.notes());
    assert_eq!(guesses, "[r9c9 = 2 (guess), r9c8 = 4 (guess)]", "the first two guesses on EASY");
    assert_eq!(answer, Err(GaveUp), "the answer when three nodes have run out");
}

#[test]
#[ignore = "36 million nodes: run with --ignored"]
fn hard_and_seventeen_take_millions_of_nodes() {
    assert_eq!(attempt(HARD, u64::MAX).1, 9_727_397, "nodes for HARD");
    assert_eq!(attempt(SEVENTEEN, u64::MAX).1, 26_590_294, "nodes for SEVENTEEN");
}
