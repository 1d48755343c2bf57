//! A Sudoku is a table of 729 options and 324 items, each of which must be covered exactly once.

mod sudoku;
mod table;

pub use lesson_28::*;
pub use sudoku::{SUDOKU_ITEMS, item_name, sudoku_table};
pub use table::Table;

/// The four items that `digit` in `cell` covers: the cell's, its row's, its column's, its box's.
///
/// Items 0 to 80 are the cells. Then each unit in turn has nine items, one for each digit.
pub fn items_of(cell: Cell, digit: Digit) -> [usize; 4] {
    let [row, column, square] = units(cell).map(|unit| 81 + 9 * unit.index() + digit.index());
    [cell.index(), row, column, square]
}

/// An option for each candidate in `marks`, decided cells included: by cell, and then by digit.
pub fn options_of(marks: &CandidateGrid) -> Vec<(Cell, Digit)> {
    let mut options = Vec::new();
    for cell in Cell::all() {
        for digit in marks[cell] {
            options.push((cell, digit));
        }
    }
    options
}

/// An empty grid with the `chosen` options written in. Each is an index into `options`.
pub fn grid_of(options: &[(Cell, Digit)], chosen: &[usize]) -> Grid {
    let mut grid = Grid::EMPTY;
    for &option in chosen {
        let (cell, digit) = options[option];
        grid[cell] = Some(digit);
    }
    grid
}

/// Whether the `chosen` options cover every item of `table` exactly once.
pub fn is_exact_cover(table: &Table, chosen: &[usize]) -> bool {
    let mut times = vec![0; table.items];
    for &option in chosen {
        for &item in &table.options[option] {
            times[item] += 1;
        }
    }
    times.iter().all(|&covered| covered == 1)
}
