//! Lesson 17: hidden singles.

use fixtures::{EASY_SOLVED, MEDIUM, lines, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_17::*;
use pretty_assertions::assert_eq;

fn medium_after_naked_singles() -> CandidateGrid {
    let mut marks = CandidateGrid::new(&parse(MEDIUM));
    let singles = naked_singles(&marks);
    cascade(&mut marks, singles, &mut Budget::new(0)).expect("MEDIUM has a solution");
    marks
}

/// Rubs `digit` out of every cell of `unit` except `home`.
fn confine(marks: &mut CandidateGrid, digit: &str, unit: Unit, home: &str) {
    for cell in unit.cells().filter(|&cell| cell != parse(home)) {
        marks[cell] = marks[cell].without(parse(digit));
    }
}

fn found(marks: &CandidateGrid) -> String {
    hidden_single(marks).map_or("none".to_string(), |single| single.to_string())
}

// Checks: digits_with_one_place

/// A digit counts only if exactly one cell of the unit has it. A digit is seen again only in a
/// later cell, and a third sight does not undo the second.
#[test]
fn the_answer_is_the_digits_that_have_exactly_one_place() {
    let mut marks = CandidateGrid::ALL;
    let [row, _, _] = units(parse("r1c1"));
    let row_marks = ["12", "23", "34", "3", "9", "9", "9", "9", "9"];
    for (cell, digits) in row.cells().zip(row_marks) {
        marks[cell] = digits.chars().filter_map(Digit::from_char).collect();
    }
    assert_eq!(
        digits_with_one_place(&marks, row).to_string(),
        "{1,4}",
        "a row marked {row_marks:?}"
    );
}

/// All nine cells of the unit take part, so a digit that is already decided has one place too.
#[test]
fn in_medium_these_digits_have_one_place() {
    let marks = medium_after_naked_singles();
    let describe =
        |unit: Unit| format!("{:8} {}", unit.to_string(), digits_with_one_place(&marks, unit));
    assert_snapshot!("one_place_in_medium", lines(Unit::all().map(describe)));
}

// Checks: hidden_single

/// Only r5c3 can take the 9 of row 5, and no earlier unit hides a single. A digit whose one place
/// is already decided is skipped, and the next digit is tried.
#[test]
fn medium_hides_a_9_in_r5c3() {
    assert_eq!(found(&medium_after_naked_singles()), "r5c3 = 9 (hidden single in row 5)");
}

/// All 27 units are searched, and the reason names the one that hides the single.
#[test]
fn a_single_can_hide_in_a_row_a_column_or_a_box() {
    let hide_in = |unit| {
        let mut marks = CandidateGrid::ALL;
        confine(&mut marks, "7", unit, "r8c6");
        found(&marks)
    };
    assert_snapshot!("row_column_box", lines(units(parse("r8c6")).map(hide_in)));
}

/// Here row 9 hides an 8 in r9c2 and a 3 in r9c9, and column 1 hides a 1. Rows come before columns,
/// and within a unit the lowest digit wins, not the lowest cell.
#[test]
fn the_earliest_unit_wins_and_then_the_lowest_digit() {
    let mut marks = CandidateGrid::ALL;
    let [row, column, _] = units(parse("r9c1"));
    confine(&mut marks, "1", column, "r1c1");
    confine(&mut marks, "8", row, "r9c2");
    confine(&mut marks, "3", row, "r9c9");
    assert_eq!(found(&marks), "r9c9 = 3 (hidden single in row 9)");
}

/// A hidden single is in a cell that is still open. Reporting a decided one would make lesson 19
/// loop for ever.
#[test]
fn a_decided_cell_hides_nothing() {
    assert_eq!(found(&CandidateGrid::new(&parse(EASY_SOLVED))), "none", "in a solved grid");
    assert_eq!(found(&CandidateGrid::ALL), "none", "with every digit in every cell");
}
