//! Lesson 13: the most constrained cell.

use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use lesson_13::*;
use pretty_assertions::assert_eq;

// Checks: most_constrained

/// Of the blanks of EASY, r5c6, r5c7 and r9c4 have the fewest candidates, one each, and ties go to
/// the lowest cell. Filled cells do not take part.
#[test]
fn easy_is_best_started_at_r5c6() {
    assert_eq!(most_constrained(&parse(EASY)), Some(parse("r5c6")));
}

/// In the empty grid every cell has nine candidates. Even a cell with all nine can be the best
/// there is.
#[test]
fn ties_go_to_the_lowest_cell() {
    assert_eq!(most_constrained(&Grid::EMPTY), Some(parse("r1c1")));
}

/// Here r1c1 can take only 9, and r9c9 can take nothing. No candidate is fewer than one, and
/// choosing that cell ends a lost branch at once.
#[test]
fn a_cell_with_no_candidate_beats_an_earlier_cell_with_one() {
    let grid = parse(&format!(".12345678{}........9{}", ".".repeat(54), "23456781."));
    assert_eq!(most_constrained(&grid), Some(parse("r9c9")));
}

/// A full grid has no blank to choose, and `None` tells the search that it is done.
#[test]
fn a_filled_cell_is_never_chosen() {
    assert_eq!(most_constrained(&parse(EASY_SOLVED)), None);
}

// Checks: backtrack_fewest

/// The order of the cells changes the path, but not the solution of EASY.
#[test]
fn the_solution_is_the_same_as_before() {
    let solution = backtrack_fewest(&parse(EASY), &mut Budget::new(LESSON_NODES));
    assert_eq!(solution, Ok(Some(parse(EASY_SOLVED))));
}

/// This is lesson 12's search, choosing with `most_constrained`, and paying from the caller's
/// budget.
#[test]
fn the_search_is_far_smaller() {
    let nodes = |(name, puzzle)| {
        let mut budget = Budget::new(LESSON_NODES);
        let answer = backtrack_fewest(&parse(puzzle), &mut budget);
        assert!(matches!(answer, Ok(Some(_))), "{name} should be solved, but got {answer:?}");
        format!("{name:10}{:6} nodes", budget.spent())
    };
    assert_snapshot!("nodes", lines(THE_FIVE.map(nodes)));
}

/// Clashing clues have no solution. Running out of nodes proves nothing, and is `Err(GaveUp)`.
#[test]
fn no_solution_and_giving_up_are_still_told_apart() {
    let attempt = |puzzle| backtrack_fewest(&parse(puzzle), &mut Budget::new(10));
    assert_eq!(attempt(CLASHING), Ok(None), "a grid with two 8s in row 1");
    assert_eq!(attempt(HARDEST), Err(GaveUp), "HARDEST, with only 10 nodes");
}
