//! Lesson 8: a cell's candidates.

use fixtures::{CLASHING, DEAD, EASY, lines, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_08::*;
use pretty_assertions::assert_eq;

fn candidates_of(puzzle: &str, cell: &str) -> String {
    candidates(&parse(puzzle), parse(cell)).to_string()
}

// Checks: candidates

/// The candidates are the digits that are left once those in the cell's row, column and box are
/// ruled out.
#[test]
fn a_blank_can_take_what_no_peer_holds() {
    assert_eq!(candidates_of(EASY, "r1c1"), "{4,5}", "r1c1 of EASY");
    assert_eq!(candidates_of(EASY, "r1c2"), "{4,5,7,8}", "r1c2 of EASY");
    assert_eq!(candidates_of(EASY, "r5c6"), "{4}", "r5c6 of EASY");
}

/// A filled cell has just one candidate, its own digit, whatever its peers hold.
#[test]
fn a_filled_cell_keeps_its_digit_and_gains_no_other() {
    assert_eq!(candidates_of(EASY, "r1c3"), "{3}", "r1c3 of EASY, which holds 3");
    assert_eq!(candidates_of(CLASHING, "r1c1"), "{8}", "r1c1 holds 8, and so does r1c2");
}

/// These are the candidates along row 5 of EASY. A digit in any of the 20 peers is ruled out.
#[test]
fn the_row_the_column_and_the_box_all_count() {
    let row = Cell::all().filter(|cell| cell.row() == 4);
    let describe = |cell| format!("{cell} {}", candidates(&parse(EASY), cell));
    assert_snapshot!("row_5_of_easy", lines(row.map(describe)));
}

/// With no digit among the peers, all nine are candidates. With all nine among them, none is.
#[test]
fn a_cell_can_have_every_candidate_or_none() {
    assert_eq!(candidates(&Grid::EMPTY, parse("r1c1")), DigitSet::ALL, "r1c1 of the empty grid");
    assert_eq!(candidates_of(DEAD, "r1c1"), "{}", "r1c1 of DEAD");
}
