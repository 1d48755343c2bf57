//! Lesson 10: the next blank.

use fixtures::{EASY, EASY_SOLVED, HARD, lines, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_10::*;
use pretty_assertions::assert_eq;

// Checks: first_blank

/// The answer is the first cell, in reading order, that holds no digit.
#[test]
fn the_first_blank_of_easy_is_r1c1() {
    assert_eq!(first_blank(&parse(EASY)), Some(parse("r1c1")));
}

/// `None` is how a search learns that there is nothing left to guess.
#[test]
fn a_full_grid_has_no_blank() {
    assert_eq!(first_blank(&parse(EASY_SOLVED)), None);
}

/// Only r9c9 is blank here, so all 81 cells have to be looked at.
#[test]
fn the_last_cell_is_not_overlooked() {
    let mut grid: Grid = parse(EASY_SOLVED);
    grid[parse("r9c9")] = None;
    assert_eq!(first_blank(&grid), Some(parse("r9c9")));
}

/// This asks for a blank of HARD, fills it, and asks again. Reading order finishes a row before it
/// goes down.
#[test]
fn blanks_come_row_by_row_and_clues_are_skipped() {
    let mut grid: Grid = parse(HARD);
    let mut order = Vec::new();
    while let Some(cell) = first_blank(&grid).filter(|_| order.len() < 9) {
        order.push(cell);
        grid[cell] = Digit::new(1);
    }
    assert_snapshot!("first_nine_blanks_of_hard", lines(order));
}
