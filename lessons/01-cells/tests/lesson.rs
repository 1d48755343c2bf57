//! Lesson 1: a cell is an index.

use fixtures::{lines, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_01::*;
use pretty_assertions::assert_eq;

// Checks: Cell::new

/// The 81 cells are counted from 0, so both 0 and 80 are cells.
#[test]
fn the_first_index_is_0_and_the_last_is_80() {
    assert_eq!(Cell::new(0).map(Cell::index), Some(0), "Cell::new(0)");
    assert_eq!(Cell::new(80).map(Cell::index), Some(80), "Cell::new(80)");
}

/// The last cell is 80. A number that is cut to a `u8` before it is checked can pass for a cell:
/// 256 becomes 0.
#[test]
fn an_index_past_80_is_no_cell() {
    for index in [81, 82, 256, 297, usize::MAX] {
        assert_eq!(Cell::new(index).map(Cell::index), None, "Cell::new({index})");
    }
}

// Checks: Cell::at

/// Rows and columns count from 0, so four rows of nine lie above this cell, and five cells to its
/// left.
#[test]
fn row_4_column_5_is_cell_41() {
    assert_eq!(Cell::at(4, 5).map(Cell::index), Some(41), "Cell::at(4, 5)");
}

/// Every row and column from 0 to 8 is on the board, and the cells are numbered as you read a page.
#[test]
fn cells_are_numbered_row_by_row() {
    let number = |row, column| match Cell::at(row, column) {
        Some(cell) => format!("{:2}", cell.index()),
        None => "None".to_string(),
    };
    let row = |row| (0..9).map(|column| number(row, column)).collect::<Vec<_>>().join(" ");
    assert_snapshot!("numbers", format!("Cell::at(row, column):\n{}", lines((0..9).map(row))));
}

/// Row 0, column 9 must not spill over into the next row. Check each number before you cast or
/// multiply it: a huge one would be cut short, or overflow.
#[test]
fn a_row_or_column_past_8_is_no_cell() {
    for (row, column) in
        [(0, 9), (9, 0), (9, 9), (256, 0), (0, 256), (usize::MAX, 0), (0, usize::MAX)]
    {
        assert_eq!(Cell::at(row, column).map(Cell::index), None, "Cell::at({row}, {column})");
    }
}

// Checks: Cell::row, Cell::column

/// Code counts from 0: four whole rows lie above cell 41, and five cells to its left.
#[test]
fn cell_41_is_in_row_4_and_column_5() {
    let cell = Cell::all().nth(41).unwrap();
    assert_eq!(cell.row(), 4, "the row of cell 41");
    assert_eq!(cell.column(), 5, "the column of cell 41");
}

/// The given printing adds 1 to your row and column, which must run from 0 to 8.
#[test]
fn people_count_rows_and_columns_from_1() {
    let names: Vec<String> = Cell::all().map(|cell| cell.to_string()).collect();
    assert_snapshot!("names", lines(names.chunks(9).map(|row| row.join(" "))));
}

/// A name is made from your row and column, so reading it must give the same cell again.
#[test]
fn a_name_leads_back_to_its_cell_and_other_text_is_refused() {
    for cell in Cell::all() {
        assert_eq!(parse::<Cell>(&format!("{cell:?}")), cell);
    }
    assert_eq!(parse::<Cell>("R5C6").index(), 41);
    for name in ["", "r0c1", "r1c0", "r1c10", "c1r1", "41"] {
        assert_eq!(name.parse::<Cell>(), Err(ParseCellError), "{name:?}");
    }
}
