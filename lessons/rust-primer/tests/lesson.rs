//! The primer: Rust for Python and Java programmers.

use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;
use rust_primer::*;

/// The top row of the puzzle EASY, and the same row of its solution.
const ROW: [u8; 9] = [0, 0, 3, 0, 2, 0, 6, 0, 0];
const SOLVED: [u8; 9] = [4, 8, 3, 9, 2, 1, 6, 5, 7];

// Checks: is_digit

/// Both 1 and 9 are digits. 0 stands for a blank, so it is not a digit.
#[test]
fn the_digits_are_1_to_9() {
    for (value, answer) in [(1, true), (5, true), (9, true), (0, false), (10, false)] {
        assert_eq!(is_digit(value), answer, "is_digit({value})");
    }
}

// Checks: count_blanks

/// Each of the nine cells counts if it holds 0, including the first cell and the last.
#[test]
fn every_zero_counts_as_a_blank() {
    for (row, blanks) in [(ROW, 6), (SOLVED, 0), ([0; 9], 9)] {
        assert_eq!(count_blanks(row), blanks, "count_blanks({row:?})");
    }
}

// Checks: both_guesses

/// The two lists are separate, so a digit that is pushed on to one is not in the other.
#[test]
fn each_list_has_the_earlier_guesses_and_its_own_digit() {
    let lists = both_guesses(vec![4, 8], 1, 9);
    assert_eq!(lists, (vec![4, 8, 1], vec![4, 8, 9]), "both_guesses(vec![4, 8], 1, 9)");
    assert_eq!(both_guesses(vec![], 5, 4), (vec![5], vec![4]), "both_guesses(vec![], 5, 4)");
}

// Checks: clues

/// The blanks are left out, and the other values keep their order. A slice can have any length.
#[test]
fn the_clues_are_the_values_that_are_not_blank() {
    assert_eq!(clues(&ROW), [3, 2, 6], "clues(&{ROW:?})");
    assert_eq!(clues(&[7, 0, 1]), [7, 1], "clues(&[7, 0, 1])");
}

// Checks: erase

/// The caller's row must change, so write through the reference and not into a copy. Every cell
/// that holds the digit becomes 0, and the other cells stay as they are.
#[test]
fn erasing_changes_the_callers_row() {
    let mut row = [2, 0, 3, 0, 2, 0, 6, 0, 2];
    erase(&mut row, 2);
    assert_eq!(row, [0, 0, 3, 0, 0, 0, 6, 0, 0], "[2, 0, 3, 0, 2, 0, 6, 0, 2] after erasing 2");
}

// Checks: draw

/// A blank is drawn as a dot, and a digit as its own character, with no spaces between the cells.
#[test]
fn a_row_is_drawn_as_nine_characters() {
    assert_snapshot!("rows", format!("{}\n{}", draw(&ROW), draw(&SOLVED)));
}

// Checks: place_of

/// Indexes count from 0. The answer is `None` only after every cell has been looked at.
#[test]
fn the_place_of_a_digit_is_its_first_index_or_none() {
    assert_eq!(place_of(&ROW, 3), Some(2), "the place of 3 in {ROW:?}");
    assert_eq!(place_of(&SOLVED, 7), Some(8), "the place of 7 in {SOLVED:?}");
    assert_eq!(place_of(&[5, 5], 5), Some(0), "the place of 5 in [5, 5]");
    assert_eq!(place_of(&ROW, 9), None, "the place of 9 in {ROW:?}");
}

// Checks: Band::new

/// Check the number before you convert it, because `256 as u8` is 0.
#[test]
fn only_0_1_and_2_are_bands() {
    for (number, answer) in [(0, Some(0)), (2, Some(2)), (3, None), (256, None)] {
        assert_eq!(Band::new(number).map(Band::number), answer, "Band::new({number})");
    }
}

// Checks: Band::last_row

/// Each band has three rows, and the rows count from 0.
#[test]
fn the_bands_end_in_rows_2_5_and_8() {
    for (number, row) in [(0, 2), (1, 5), (2, 8)] {
        assert_eq!(Band::new(number).map(Band::last_row), Some(row), "band {number}");
    }
}

// Checks: check_row

/// A row that has each digit is correct. Otherwise the error names the lowest digit that is
/// missing, which can be any digit from 1 up to and including 9.
#[test]
fn a_row_of_nine_cells_needs_every_digit() {
    assert_eq!(check_row(&SOLVED), Ok(()), "{SOLVED:?}");
    assert_eq!(check_row(&ROW), Err(RowError::Missing(1)), "{ROW:?}");
    let no_9 = [1, 2, 3, 4, 5, 6, 7, 8, 8];
    assert_eq!(check_row(&no_9), Err(RowError::Missing(9)), "{no_9:?}");
}

/// The length is checked before the digits, and a row can be too long as well as too short.
#[test]
fn a_wrong_length_is_reported_first() {
    assert_eq!(check_row(&[4, 8]), Err(RowError::Length(2)), "[4, 8]");
    let long = [1, 2, 3, 4, 5, 6, 7, 8, 9, 9];
    assert_eq!(check_row(&long), Err(RowError::Length(10)), "{long:?}");
}
