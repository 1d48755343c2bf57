//! Lesson program-4: diagonal Sudoku. The tests accept any order of solutions, and any search that
//! stays within the budget.

use std::collections::BTreeSet;

use elective_program_4::*;
use fixtures::{CLASHING, DEAD, DIAGONAL, EASY, EASY_SOLVED, parse};
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// The solution of DIAGONAL.
const SOLVED: &str =
    "491827563723569184586134279345786921917253846862491735259648317678315492134972658";

/// Two grids in which only r5c5 is blank, each with the cell that puts an 8 on one of its diagonals.
const NO_DIGIT_FOR_THE_CENTRE: [(&str, &str); 2] = [
    ("r2c2", "3658972417841526391923465872165743985479.3126938261475429618753871435962653729814"),
    ("r9c1", "6473915829325784161852469732719638455641.2397398457261726834159453619728819725634"),
];

/// This is several times what plain backtracking needs for any puzzle in this file.
const NODES: u64 = 1_000_000;

fn solutions(puzzle: &Grid, limit: usize) -> Vec<Grid> {
    let found = diagonal_solutions(puzzle, limit, &mut Budget::new(NODES));
    found.unwrap_or_else(|_| panic!("the search gave up after {NODES} nodes on {puzzle}"))
}

/// SOLVED with a blank wherever it has one of `digits`.
fn solved_without(digits: &str) -> Grid {
    parse(&SOLVED.replace(|symbol| digits.contains(symbol), "."))
}

/// Fails the test unless each grid in `found` is a solution of `puzzle`, and no two are equal.
fn check(puzzle: &Grid, found: &[Grid]) {
    for grid in found {
        assert_eq!(verify(puzzle, grid), Ok(()), "`verify` on your solution\n{}", Boxed(grid));
        for (name, start, step) in [("r1c1 to r9c9", 0, 10), ("r1c9 to r9c1", 8, 8)] {
            let cells = Cell::all().skip(start).step_by(step).take(9);
            let digits: DigitSet = cells.filter_map(|cell| grid[cell]).collect();
            let case = format!("the digits from {name} in your solution\n{}", Boxed(grid));
            assert_eq!(digits, DigitSet::ALL, "{case}");
        }
    }
    let different: BTreeSet<&Grid> = found.iter().collect();
    assert_eq!(
        different.len(),
        found.len(),
        "how many of your solutions of {puzzle} are different"
    );
}

// Checks: diagonal_solutions

/// A full grid that obeys every rule is its own solution. No clue clashes with itself. Do not call
/// `solve_diagonal` from your function, because `solve_diagonal` calls your function.
#[test]
fn a_solved_grid_comes_back_unchanged() {
    assert_eq!(solutions(&parse(SOLVED), 2), [parse(SOLVED)]);
}

/// The centre, r5c5, lies on both diagonals. In these puzzles it is the only blank, and its row needs
/// an 8. One of the diagonals already has an 8, so there is no solution.
#[test]
fn the_centre_cannot_repeat_a_digit_of_either_diagonal() {
    for (eight, puzzle) in NO_DIGIT_FOR_THE_CENTRE {
        assert_eq!(solutions(&parse(puzzle), 2), [], "with an 8 in {eight}, in {puzzle}");
    }
}

/// DIAGONAL has one solution only if both diagonals hold 1 to 9. One diagonal runs from r1c1 to r9c9,
/// and the other runs from r1c9 to r9c1.
#[test]
fn the_example_puzzle_has_one_solution_that_obeys_every_rule() {
    let found = solutions(&parse(DIAGONAL), 2);
    check(&parse(DIAGONAL), &found);
    assert_eq!(found.len(), 1, "how many solutions DIAGONAL has");
    assert_snapshot!("diagonal_solved", Boxed(&found[0]));
}

/// Until it reaches the limit, the search must continue after each solution. Every grid that it
/// returns must obey all the rules.
#[test]
fn the_list_holds_every_solution_once_and_nothing_else() {
    for (digits, count) in [("12", 2), ("123", 12), ("1234", 96)] {
        let puzzle = solved_without(digits);
        let found = solutions(&puzzle, 1000);
        check(&puzzle, &found);
        assert_eq!(found.len(), count, "how many solutions {puzzle} has");
    }
}

/// The search stops when it has `limit` solutions. So with a limit of 0, the list is empty.
#[test]
fn the_list_is_as_long_as_the_limit_if_there_are_more_solutions() {
    for limit in [0, 1, 5] {
        let found = solutions(&solved_without("1234"), limit);
        assert_eq!(found.len(), limit, "how many of 96 solutions are found, with limit {limit}");
    }
    assert_eq!(solutions(&solved_without(""), 0), [], "the solutions of a full grid, with limit 0");
}

/// The empty grid has far too many solutions to list. So the limit must stop the search. It is not
/// enough to shorten the list afterwards.
#[test]
fn three_solutions_of_the_empty_grid_are_found() {
    let found = solutions(&Grid::EMPTY, 3);
    check(&Grid::EMPTY, &found);
    assert_eq!(found.len(), 3, "how many solutions are found, with limit 3");
}

/// Clues can clash on a diagonal, where `validate` does not look. Check the clues on both diagonals,
/// even if the grid is full and there is nothing to search.
#[test]
fn clues_that_clash_on_a_diagonal_have_no_solution() {
    assert_eq!(solutions(&parse(EASY_SOLVED), 2), [], "EASY_SOLVED, with 6 in r2c2 and r5c5");
    for (eight, puzzle) in NO_DIGIT_FOR_THE_CENTRE {
        let full = puzzle.replace('.', "8");
        assert_eq!(solutions(&parse(&full), 2), [], "with 8 in {eight} and r5c5, in {full}");
    }
}

/// The ordinary rules still apply to the clues, even if both diagonals are right and the grid is
/// full.
#[test]
fn clues_that_clash_in_a_row_or_a_column_have_no_solution() {
    for (first, second) in [("r1c2", "r1c3"), ("r1c2", "r3c2")] {
        let (first, second): (Cell, Cell) = (parse(first), parse(second));
        let mut grid: Grid = parse(SOLVED);
        (grid[first], grid[second]) = (grid[second], grid[first]);
        assert_eq!(solutions(&grid, 2), [], "a solution with {first} and {second} swapped: {grid}");
    }
}

/// The search pays a node for the puzzle, and one for each guess. Finding a hundred solutions needs
/// more than ten guesses.
#[test]
fn the_search_gives_up_if_the_budget_is_too_small() {
    let attempt = |puzzle: &Grid, nodes| {
        diagonal_solutions(puzzle, 100, &mut Budget::new(nodes)).map(|found| found.len())
    };
    assert_eq!(attempt(&parse(SOLVED), 0), Err(GaveUp), "a solved grid, with no nodes");
    assert_eq!(attempt(&Grid::EMPTY, 10), Err(GaveUp), "the empty grid, with 10 nodes");
}

/// A search that runs out of nodes must return `Err(GaveUp)`, and not the solutions that it has found
/// so far. This puzzle has two solutions, and a list of one would make it look like a proper puzzle.
#[test]
fn a_small_budget_never_gives_an_incomplete_list() {
    for nodes in 0..60 {
        if let Ok(found) = diagonal_solutions(&solved_without("12"), 100, &mut Budget::new(nodes)) {
            assert_eq!(found.len(), 2, "how many solutions are found with {nodes} nodes");
        }
    }
}

/// The given `solve_diagonal` asks your function for two solutions, which is enough to see whether
/// a puzzle has none, one or several.
#[test]
fn the_command_gets_an_answer_for_every_kind_of_puzzle() {
    let answer = |puzzle: &str| solve_diagonal(&parse(puzzle), NODES).map_err(word_for);
    assert_eq!(answer(DIAGONAL), Ok(parse(SOLVED)), "for DIAGONAL");
    assert_eq!(
        answer(&solved_without("12").to_string()),
        Err("multiple"),
        "with every 1 and 2 blank"
    );
    assert_eq!(answer(EASY), Err("unsolvable"), "for EASY");
    assert_eq!(answer(DEAD), Err("unsolvable"), "for DEAD");
    assert_eq!(answer(CLASHING), Err("invalid"), "for CLASHING");
}
