use super::*;

// Checks: Cell::new, Cell::at

/// An index above 80 gives `None`, and so does a row or a column above 8.
#[test]
fn numbers_give_the_right_cell_or_none() {
    let mut dice = Dice::new();
    for _ in 0..200 {
        let (index, row, column) = (dice.below(400), dice.below(12), dice.below(12));
        ask!(Cell::new(index).map(Cell::index); index);
        ask!(Cell::at(row, column).map(Cell::index); row, column);
    }
}

// Checks: Cell::row, Cell::column

/// Rows and columns are counted from 0.
#[test]
fn every_cell_knows_its_row_and_column() {
    for index in 0..81 {
        ask!(Cell::all().nth(index).map(|cell| cell.row()); index);
        ask!(Cell::all().nth(index).map(|cell| cell.column()); index);
    }
}
