//! On a small board, a search can visit every grid.

mod board;

pub use board::{Board, all_digits};
pub use elective_census_1::*;

/// The number of the box that holds the cell in this row and column. Rows, columns and boxes are
/// all numbered from 0, and the boxes are numbered row by row.
///
/// Do not call `Board::new` here, because it calls this function.
pub fn box_number(shape: Shape, row: usize, column: usize) -> usize {
    let (band, stack) = (row / shape.box_rows(), column / shape.box_columns());
    let boxes_in_a_band = shape.box_rows();
    band * boxes_in_a_band + stack
}

impl Board {
    /// An empty board.
    pub fn new(shape: Shape) -> Board {
        Board::with_boxes(shape, |row, column| box_number(shape, row, column))
    }
}

/// Calls `visit` once for each way to fill all of `blanks` without breaking a rule. Each item of
/// `blanks` is a blank cell, together with the digits that are allowed in that cell.
///
/// The cells are filled in the order of the list, and lower digits are tried first. When the
/// function returns, `board` is the same as it was before the call.
pub fn each_way(board: &mut Board, blanks: &[(usize, DigitSet)], visit: &mut dyn FnMut(&Board)) {
    let Some((&(cell, allowed), rest)) = blanks.split_first() else {
        return visit(board);
    };
    for digit in board.candidates(cell) & allowed {
        board.place(cell, digit);
        each_way(board, rest, visit);
        board.erase(cell);
    }
}

/// The number of ways to fill the top `rows` rows of an empty board, found by visiting every way.
pub fn count_one_by_one(shape: Shape, rows: usize) -> u64 {
    let blanks: Vec<_> = (0..rows * shape.side()).map(|cell| (cell, all_digits(shape))).collect();
    let mut count = 0;
    each_way(&mut Board::new(shape), &blanks, &mut |_| count += 1);
    count
}
