//! Sudoku's table, and names for its items.

use crate::{CandidateGrid, Cell, Digit, Table, Unit, items_of, options_of};

/// The number of items in a Sudoku: one for each cell, and one for each digit in each unit.
pub const SUDOKU_ITEMS: usize = 81 + 27 * 9;

/// The table of a Sudoku. Its exact covers are the solutions that use only candidates in `marks`.
pub fn sudoku_table(marks: &CandidateGrid) -> Table {
    let options = options_of(marks).into_iter().map(|(cell, digit)| items_of(cell, digit).to_vec());
    Table { items: SUDOKU_ITEMS, options: options.collect() }
}

/// The name of a Sudoku item, such as `r1c2` or `6 in row 1`.
pub fn item_name(item: usize) -> String {
    let cells = Cell::all().map(|cell| cell.to_string());
    let in_unit = |unit: Unit| Digit::all().map(move |digit| format!("{digit} in {unit}"));
    let name = cells.chain(Unit::all().flat_map(in_unit)).nth(item);
    name.unwrap_or_else(|| format!("no item ({item})"))
}
