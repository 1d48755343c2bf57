//! Lesson 18: the two kinds of contradiction.

use fixtures::{DEAD, EASY_SOLVED, HARD, NO_PLACE, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_18::*;
use pretty_assertions::assert_eq;

fn marks_of(puzzle: &str) -> CandidateGrid {
    CandidateGrid::new(&parse(puzzle))
}

// Checks: check_cells

/// r1c1 of DEAD has no candidate. Such a cell is not among the open ones, so all 81 cells are
/// checked.
#[test]
fn dead_has_a_cell_with_no_digit() {
    let marks = marks_of(DEAD);
    let Err(contradiction) = check_cells(&marks) else {
        panic!("expected NoDigit for r1c1, but DEAD passed")
    };
    assert_snapshot!("dead", format!("{marks}\n{contradiction}"));
}

/// First r9c9 alone is empty, and then r7c2 as well. Of several empty cells, the first in reading
/// order is named.
#[test]
fn the_lowest_empty_cell_is_named_even_far_down_the_grid() {
    let mut marks = CandidateGrid::ALL;
    for cell in ["r9c9", "r7c2"].map(parse) {
        marks[cell] = DigitSet::EMPTY;
        assert_eq!(check_cells(&marks), Err(Contradiction::NoDigit(cell)));
    }
}

/// One candidate is enough: only a cell with none is a contradiction.
#[test]
fn every_cell_of_no_place_still_has_a_digit() {
    assert_eq!(check_cells(&marks_of(NO_PLACE)), Ok(()));
}

// Checks: check_units

/// No cell of row 1 has a 9 among its marks. All nine digits need a place, and one that is already
/// placed has it.
#[test]
fn no_place_has_a_digit_with_no_cell() {
    let marks = marks_of(NO_PLACE);
    let Err(contradiction) = check_units(&marks) else {
        panic!("expected NoPlace for row 1, but NO_PLACE passed")
    };
    assert_snapshot!("no_place", format!("{marks}\n{contradiction}"));
}

/// Each unit in turn loses its 2s and 6s. Rows, columns and boxes are all checked, and the lowest
/// missing digit is named.
#[test]
fn any_of_the_27_units_can_lack_a_digit_and_the_lowest_is_named() {
    for unit in Unit::all() {
        let mut marks = CandidateGrid::ALL;
        for cell in unit.cells() {
            marks[cell] = marks[cell].without(parse("2")).without(parse("6"));
        }
        assert_eq!(check_units(&marks), Err(Contradiction::NoPlace(unit, parse("2"))));
    }
}

/// Here row 1 has no place for 8, and column 1 none for 2. A unit is checked for all its digits
/// before the next unit is.
#[test]
fn the_earliest_unit_is_named_whichever_digit_it_lacks() {
    let mut marks = CandidateGrid::ALL;
    let [row, column, _] = units(parse("r1c1"));
    for (unit, digit) in [(row, "8"), (column, "2")] {
        for cell in unit.cells() {
            marks[cell] = marks[cell].without(parse(digit));
        }
    }
    assert_eq!(check_units(&marks), Err(Contradiction::NoPlace(row, parse("8"))));
}

/// A decided cell is a place for its digit.
#[test]
fn a_digit_that_is_already_placed_has_its_place() {
    assert_eq!(check_units(&marks_of(HARD)), Ok(()), "HARD");
    assert_eq!(check_units(&marks_of(EASY_SOLVED)), Ok(()), "a solved grid");
}
