//! Lesson program-4: diagonal Sudoku. No test pins a number of nodes, or an order of solutions.

use std::collections::BTreeSet;

use elective_program_4::*;
use fixtures::{CLASHING, DEAD, DIAGONAL, EASY, EASY_SOLVED, parse};
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// The solution of DIAGONAL.
const SOLVED: &str =
    "491827563723569184586134279345786921917253846862491735259648317678315492134972658";

/// Several times what plain backtracking needs for any puzzle here.
const NODES: u64 = 1_000_000;

fn solutions(puzzle: &Grid, limit: usize) -> Vec<Grid> {
    let found = diagonal_solutions(puzzle, limit, &mut Budget::new(NODES));
    found.unwrap_or_else(|_| panic!("the search gave up after {NODES} nodes on {puzzle}"))
}

/// SOLVED with a blank wherever it has one of `digits`.
fn solved_without(digits: &str) -> Grid {
    parse(&SOLVED.replace(|symbol| digits.contains(symbol), "."))
}

/// Panics unless `found` are different solutions of `puzzle`.
fn check(puzzle: &Grid, found: &[Grid]) {
    for grid in found {
        assert_eq!(verify(puzzle, grid), Ok(()), "the ordinary rules, in\n{}", Boxed(grid));
        for (name, start, step) in [("r1c1 to r9c9", 0, 10), ("r1c9 to r9c1", 8, 8)] {
            let cells = Cell::all().skip(start).step_by(step).take(9);
            let digits: DigitSet = cells.filter_map(|cell| grid[cell]).collect();
            assert_eq!(digits, DigitSet::ALL, "the digits from {name}, in\n{}", Boxed(grid));
        }
    }
    assert_eq!(BTreeSet::from_iter(found).len(), found.len(), "how many solutions are different");
}

// Checks: diagonal_solutions

/// A full grid that obeys every rule is its own solution. No clue clashes with itself.
#[test]
fn a_solved_grid_comes_back_unchanged() {
    assert_eq!(solutions(&parse(SOLVED), 2), [parse(SOLVED)]);
}

/// The centre, r5c5, lies on both diagonals. These grids obey every rule but one: the centre's
/// only digit is already on a diagonal.
#[test]
fn the_centre_is_on_both_diagonals() {
    for puzzle in [
        "3658972417841526391923465872165743985479.3126938261475429618753871435962653729814",
        "6473915829325784161852469732719638455641.2397398457261726834159453619728819725634",
    ] {
        assert_eq!(solutions(&parse(puzzle), 2), [], "the solutions of {puzzle}");
    }
}

/// It takes both diagonals to make DIAGONAL unique. One runs from r1c1 to r9c9, and the other from
/// r1c9 to r9c1.
#[test]
fn diagonal_has_one_solution() {
    let found = solutions(&parse(DIAGONAL), 2);
    check(&parse(DIAGONAL), &found);
    assert_eq!(found.len(), 1, "how many solutions DIAGONAL has");
    assert_snapshot!("diagonal_solved", Boxed(&found[0]));
}

/// Below the limit, the search goes on after a solution, and finds each just once.
#[test]
fn every_solution_is_found() {
    for (digits, count) in [("12", 2), ("123", 12), ("1234", 96)] {
        let puzzle = solved_without(digits);
        let found = solutions(&puzzle, 1000);
        check(&puzzle, &found);
        assert_eq!(found.len(), count, "how many solutions {puzzle} has");
    }
}

/// The search stops once it has `limit` solutions, and so with a limit of 0 it finds none.
#[test]
fn no_more_are_found_than_the_limit() {
    for limit in [0, 1, 5] {
        let found = solutions(&solved_without("1234"), limit);
        assert_eq!(found.len(), limit, "how many of 96 solutions are found, with limit {limit}");
    }
    assert_eq!(solutions(&solved_without(""), 0), [], "the solutions of a full grid, with limit 0");
}

/// There are far too many to list, so the limit must stop the search, and not just trim its result.
#[test]
fn the_empty_grid_can_be_filled() {
    let found = solutions(&Grid::EMPTY, 3);
    check(&Grid::EMPTY, &found);
    assert_eq!(found.len(), 3, "how many solutions are found, with limit 3");
}

/// Clues can clash on a diagonal, where `validate` does not look. And they can still clash in a
/// row, a column or a box.
#[test]
fn clashing_clues_have_no_solution() {
    assert_eq!(solutions(&parse(EASY_SOLVED), 2), [], "EASY_SOLVED, with 6 in r2c2 and r5c5");
    let swapped = format!("419{}", &SOLVED[3..]);
    assert_eq!(solutions(&parse(&swapped), 2), [], "a grid with two 1s in column 2");
}

/// The search pays a node for the puzzle, and one for each guess. A hundred solutions take more
/// than ten guesses.
#[test]
fn the_search_pays_its_way() {
    let attempt = |puzzle: &Grid, nodes| {
        diagonal_solutions(puzzle, 100, &mut Budget::new(nodes)).map(|found| found.len())
    };
    assert_eq!(attempt(&parse(SOLVED), 0), Err(GaveUp), "a solved grid, with no nodes");
    assert_eq!(attempt(&Grid::EMPTY, 10), Err(GaveUp), "the empty grid, with 10 nodes");
}

/// A search that runs out of nodes answers `Err(GaveUp)`, and never just the solutions so far:
/// one of two would pass for a proper puzzle.
#[test]
fn giving_up_is_not_the_same_as_having_found_all() {
    for nodes in 0..60 {
        if let Ok(found) = diagonal_solutions(&solved_without("12"), 100, &mut Budget::new(nodes)) {
            assert_eq!(found.len(), 2, "how many solutions are found with {nodes} nodes");
        }
    }
}

/// The command asks for two solutions, to tell a proper puzzle from the others.
#[test]
fn the_command_gets_an_answer_for_every_kind_of_puzzle() {
    let answer = |puzzle: &str| solve_diagonal(&parse(puzzle), NODES).map_err(word_for);
    assert_eq!(answer(DIAGONAL), Ok(parse(SOLVED)), "for DIAGONAL");
    assert_eq!(answer(&solved_without("12").to_string()), Err("multiple"), "with no 1 and no 2");
    assert_eq!(answer(EASY), Err("unsolvable"), "for EASY");
    assert_eq!(answer(DEAD), Err("unsolvable"), "for DEAD");
    assert_eq!(answer(CLASHING), Err("invalid"), "for CLASHING");
}
