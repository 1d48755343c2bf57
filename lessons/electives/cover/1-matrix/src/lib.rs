//! A Sudoku is a table of 729 options and 324 items, each of which must be covered exactly once.

mod sudoku;
mod table;

pub use lesson_28::*;
pub use sudoku::{SUDOKU_ITEMS, item_name, sudoku_table};
pub use table::Table;

/// The four items that writing `digit` in `cell` covers. In this order, they are the item for the
/// cell, and the items for that digit in the cell's row, in its column and in its box.
///
/// Items 0 to 80 are the cells. After them, each unit has nine items, one for each digit.
/// [`sudoku_table`] calls this function, so do not call `sudoku_table` from here.
pub fn items_of(cell: Cell, digit: Digit) -> [usize; 4] {
    let [row, column, square] = units(cell).map(|unit| 81 + 9 * unit.index() + digit.index());
    [cell.index(), row, column, square]
}

/// One option for each candidate in `marks`, sorted by cell and then by digit. A cell that is
/// already decided has one candidate, so it has one option.
///
/// [`sudoku_table`] calls this function, so do not call `sudoku_table` from here.
pub fn options_of(marks: &CandidateGrid) -> Vec<(Cell, Digit)> {
    let mut options = Vec::new();
    for cell in Cell::all() {
        for digit in marks[cell] {
            options.push((cell, digit));
        }
    }
    options
}

/// A grid that has the digits of the chosen options, and is blank everywhere else. Each number in
/// `chosen` is an index into `options`.
pub fn grid_of(options: &[(Cell, Digit)], chosen: &[usize]) -> Grid {
    let mut grid = Grid::EMPTY;
    for &option in chosen {
        let (cell, digit) = options[option];
        grid[cell] = Some(digit);
    }
    grid
}

/// Whether the chosen options cover every item of `table` exactly once. Each number in `chosen` is
/// an index into `table.options`.
pub fn is_exact_cover(table: &Table, chosen: &[usize]) -> bool {
    let mut times = vec![0; table.items];
    for &option in chosen {
        for &item in &table.options[option] {
            times[item] += 1;
        }
    }
    times.iter().all(|&covered| covered == 1)
}
