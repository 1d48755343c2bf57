//! Sudoku's table, and names for its items.

use crate::{CandidateGrid, Cell, Digit, Table, Unit, items_of, options_of};

/// An item for each cell, and one for each digit in each unit.
pub const SUDOKU_ITEMS: usize = 81 + 27 * 9;

/// The table whose exact covers are the solutions that `marks` allow.
pub fn sudoku_table(marks: &CandidateGrid) -> Table {
    let options = options_of(marks).into_iter().map(|(cell, digit)| items_of(cell, digit).to_vec());
    Table { items: SUDOKU_ITEMS, options: options.collect() }
}

/// A Sudoku item in words, such as `r1c2` or `6 in row 1`.
pub fn item_name(item: usize) -> String {
    let cells = Cell::all().map(|cell| cell.to_string());
    let in_unit = |unit: Unit| Digit::all().map(move |digit| format!("{digit} in {unit}"));
    let name = cells.chain(Unit::all().flat_map(in_unit)).nth(item);
    name.unwrap_or_else(|| format!("no item ({item})"))
}
