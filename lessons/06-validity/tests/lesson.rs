//! Lesson 6: validity in one pass.

use fixtures::{DEAD, EASY, EASY_SOLVED, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_06::*;
use pretty_assertions::assert_eq;

#[path = "../examples/leetcode.rs"]
#[expect(dead_code, reason = "the example's `main` is not called here")]
mod leetcode;

/// A grid that holds only these digits.
fn holding(clues: &[(&str, u8)]) -> Grid {
    let mut grid = Grid::EMPTY;
    for &(cell, digit) in clues {
        grid[parse(cell)] = Digit::new(digit);
    }
    grid
}

fn finding(grid: &Grid) -> String {
    validate(grid).map_or_else(|clash| clash.to_string(), |()| "valid".to_string())
}

// Checks: validate

/// Only one digit in two different cells of one unit is a clash. Blanks never clash, and no cell
/// clashes with itself.
#[test]
fn empty_partly_filled_and_full_grids_can_be_valid() {
    for grid in [Grid::EMPTY, parse(EASY), parse(EASY_SOLVED)] {
        assert_eq!(finding(&grid), "valid", "{grid}");
    }
}

/// The pass goes on past blanks. In a clash, `first` is the earlier cell, and `second` the one that
/// repeats its digit.
#[test]
fn a_clash_names_both_cells_and_their_unit() {
    let mut grid: Grid = parse(EASY);
    grid[parse("r5c5")] = Digit::new(7);
    assert_snapshot!("easy_with_7_in_r5c5", format!("{}\n{}", Boxed(&grid), finding(&grid)));
}

/// Every row is checked, down to the last cell.
#[test]
fn a_clash_in_only_a_row_is_found() {
    let grid = holding(&[("r9c1", 5), ("r9c9", 5)]);
    assert_eq!(finding(&grid), "5 appears twice in row 9 (r9c1 and r9c9)");
}

/// A column must not hold a digit twice either.
#[test]
fn a_clash_in_only_a_column_is_found() {
    let grid = holding(&[("r1c2", 9), ("r8c2", 9)]);
    assert_eq!(finding(&grid), "9 appears twice in column 2 (r1c2 and r8c2)");
}

/// A box must not hold a digit twice either, even in different rows and columns.
#[test]
fn a_clash_in_only_a_box_is_found() {
    let grid = holding(&[("r4c9", 1), ("r6c7", 1)]);
    assert_eq!(finding(&grid), "1 appears twice in box 6 (r4c9 and r6c7)");
}

/// Each grid here has two clashes. Go cell by cell, not unit by unit, and report the clash whose
/// second cell comes first.
#[test]
fn the_pass_stops_at_the_first_cell_that_repeats_a_digit() {
    let grid = holding(&[("r1c9", 2), ("r4c9", 2), ("r5c1", 1), ("r5c5", 1)]);
    assert_eq!(finding(&grid), "2 appears twice in column 9 (r1c9 and r4c9)");
    let grid = holding(&[("r1c9", 2), ("r8c9", 2), ("r5c1", 1), ("r5c5", 1)]);
    assert_eq!(finding(&grid), "1 appears twice in row 5 (r5c1 and r5c5)");
}

/// A cell may repeat a digit in several of its units. Its row is tried first, then its column, then
/// its box.
#[test]
fn a_clash_names_the_row_first_then_the_column_then_the_box() {
    let side_by_side = holding(&[("r1c1", 3), ("r1c2", 3)]);
    assert_eq!(finding(&side_by_side), "3 appears twice in row 1 (r1c1 and r1c2)");
    let stacked = holding(&[("r1c1", 3), ("r2c1", 3)]);
    assert_eq!(finding(&stacked), "3 appears twice in column 1 (r1c1 and r2c1)");
    let corner = holding(&[("r1c5", 3), ("r5c1", 3), ("r5c5", 3)]);
    assert_eq!(finding(&corner), "3 appears twice in row 5 (r5c1 and r5c5)");
}

/// Validity speaks only of the digits that are written. DEAD has no solution, but no clash either.
#[test]
fn a_grid_can_be_valid_yet_unsolvable() {
    assert_eq!(finding(&parse(DEAD)), "valid");
}

/// This tries each digit in each cell of EASY, and compares your yes or no with the two answers in
/// the example.
#[test]
fn the_leetcode_answers_agree_whatever_is_written_into_easy() {
    for (cell, digit) in Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit))) {
        let mut grid: Grid = parse(EASY);
        grid[cell] = Some(digit);
        let board = leetcode::board(&grid.to_string());
        let theirs = [leetcode::is_valid_with_a_set(&board), leetcode::is_valid_with_bits(&board)];
        assert_eq!([validate(&grid).is_ok(); 2], theirs, "is EASY valid with {digit} in {cell}?");
    }
}
