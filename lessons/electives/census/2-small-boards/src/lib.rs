//! On a small board, a search can visit every grid.

mod board;

pub use board::{Board, all_digits};
pub use elective_census_1::*;

/// The box that holds this row and column. All count from 0, and the boxes go row by row.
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

/// Visits each valid way to fill `blanks`: each is a cell, and the digits that it is allowed.
///
/// It fills them in the order given, lowest digit first, and leaves `board` as it found it.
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

/// In how many ways the top `rows` of an empty board can be filled, found by visiting them all.
pub fn count_one_by_one(shape: Shape, rows: usize) -> u64 {
    let blanks: Vec<_> = (0..rows * shape.side()).map(|cell| (cell, all_digits(shape))).collect();
    let mut count = 0;
    each_way(&mut Board::new(shape), &blanks, &mut |_| count += 1);
    count
}
