use super::*;

// Checks: Cell::new, Cell::at

/// Any index past 80, and any row or column past 8, is no cell.
#[test]
fn any_numbers_give_their_cell_or_none() {
    let mut dice = Dice::new();
    for _ in 0..200 {
        let (index, row, column) = (dice.below(400), dice.below(12), dice.below(12));
        ask!(Cell::new(index).map(Cell::index); index);
        ask!(Cell::at(row, column).map(Cell::index); row, column);
    }
}

// Checks: Cell::row, Cell::column

/// Rows and columns count from 0.
#[test]
fn every_cell_knows_its_row_and_column() {
    for index in 0..81 {
        ask!(Cell::all().nth(index).map(|cell| (cell.row(), cell.column())); index);
    }
}
