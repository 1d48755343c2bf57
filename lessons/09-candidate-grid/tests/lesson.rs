//! Lesson 9: the candidate grid.

use fixtures::{DEAD, EASY, EASY_SOLVED, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_09::*;
use pretty_assertions::assert_eq;

// Checks: CandidateGrid::new

/// Every cell, blank or filled, gets the candidates that lesson 8 gives it.
#[test]
fn easy_has_these_pencil_marks() {
    assert_snapshot!("easy", CandidateGrid::new(&parse(EASY)));
}

/// r1c1 of DEAD has no candidate, so it keeps an empty set, which prints as `!`.
#[test]
fn a_cell_with_no_candidate_is_neither_decided_nor_open() {
    let marks = CandidateGrid::new(&parse(DEAD));
    assert_snapshot!("dead", format!("{marks:?}"));
    assert_eq!(marks.open_cells().count(), 71, "the open cells of DEAD");
}

// Checks: CandidateGrid::to_grid

/// A cell gets a digit if it has exactly one candidate. A cell with several stays blank.
#[test]
fn easy_has_35_decided_cells_of_which_32_are_clues() {
    let marks = CandidateGrid::new(&parse(EASY));
    assert_snapshot!("decided_cells_of_easy", Boxed(&marks.to_grid()));
    assert_eq!(marks.to_grid().clue_count(), 35, "the decided cells of EASY");
    assert_eq!(marks.open_cells().count(), 81 - 35, "the open cells of EASY");
}

/// In a solved grid all 81 cells are decided, from r1c1 to r9c9.
#[test]
fn a_solved_grid_survives_the_round_trip() {
    let solved = parse(EASY_SOLVED);
    assert_eq!(CandidateGrid::new(&solved).to_grid(), solved);
}

/// Here r1c1 has no candidate and r1c2 has only 7. A cell with no candidate is not decided, so it
/// stays blank.
#[test]
fn only_a_cell_with_exactly_one_candidate_gets_a_digit() {
    let mut marks = CandidateGrid::ALL;
    marks[parse("r1c1")] = DigitSet::EMPTY;
    marks[parse("r1c2")] = DigitSet::only(parse("7"));
    assert_eq!(marks.to_grid().to_string(), format!(".7{}", ".".repeat(79)));
}
