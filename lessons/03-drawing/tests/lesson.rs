//! Lesson 3: drawing the grid.

use fixtures::{EASY, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_03::*;
use pretty_assertions::assert_eq;

// Checks: Boxed::fmt

/// A rule goes above every third row and below the last, and a bar before every third column and
/// after the last. A blank is a dot, and no line ends in a space.
#[test]
fn easy_is_drawn_in_nine_boxes() {
    assert_snapshot!("easy", Boxed(&parse(EASY)));
}

/// The frame is the same for every grid, and a blank is a dot.
#[test]
fn the_empty_grid_is_all_dots() {
    assert_snapshot!("empty", Boxed(&Grid::EMPTY));
}

/// A `Display` does not end its last line, since `println!` does. A width of 0 here is a newline
/// too many.
#[test]
fn the_picture_is_13_lines_of_25_with_no_newline_at_the_end() {
    let picture = Boxed(&parse(EASY)).to_string();
    let widths: Vec<usize> = picture.split('\n').map(str::len).collect();
    assert_eq!(widths, [25; 13], "the width of each line");
}
