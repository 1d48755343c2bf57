//! A board of any shape, which keeps track of the digits in each row, column and box.

use std::fmt;

use crate::{Digit, DigitSet, Shape};

/// The digits of a board of this shape: 1 to 4, 1 to 6, or 1 to 9.
pub fn all_digits(shape: Shape) -> DigitSet {
    Digit::all().take(shape.side()).collect()
}

/// A board that is being filled. It is printed row by row, as `1234 34.. .... ....`.
///
/// A cell is a number, from 0 at the top left to side² − 1, counted row by row.
#[derive(Clone)]
pub struct Board {
    shape: Shape,
    cells: Vec<Option<Digit>>,
    /// Each cell's row, column and box.
    units: Vec<[usize; 3]>,
    /// The digits that each row, each column and each box still lacks.
    lacking: [[DigitSet; 9]; 3],
}

impl Board {
    /// An empty board, on which `box_at(row, column)` gives the number of a cell's box.
    pub(crate) fn with_boxes(shape: Shape, box_at: impl Fn(usize, usize) -> usize) -> Board {
        let side = shape.side();
        let units = |cell| {
            let (row, column) = (cell / side, cell % side);
            [row, column, box_at(row, column)]
        };
        Board {
            shape,
            cells: vec![None; side * side],
            units: (0..side * side).map(units).collect(),
            lacking: [[all_digits(shape); 9]; 3],
        }
    }

    /// What each cell holds.
    pub fn cells(&self) -> &[Option<Digit>] {
        &self.cells
    }

    /// The digits of the filled cells, row by row.
    pub fn digits(&self) -> Vec<Digit> {
        self.cells.iter().flatten().copied().collect()
    }

    /// The digits that are not yet in the row, the column or the box of the blank `cell`.
    pub fn candidates(&self, cell: usize) -> DigitSet {
        let [row, column, square] = self.units[cell];
        self.lacking[0][row] & self.lacking[1][column] & self.lacking[2][square]
    }

    /// Puts one of its candidates in `cell`.
    ///
    /// # Panics
    ///
    /// If the cell is not blank.
    pub fn place(&mut self, cell: usize, digit: Digit) {
        assert!(self.cells[cell].is_none(), "cell {cell} of {self} is filled: erase it first");
        self.cells[cell] = Some(digit);
        for (lacking, unit) in self.lacking.iter_mut().zip(self.units[cell]) {
            lacking[unit] = lacking[unit].without(digit);
        }
    }

    /// Makes `cell` blank again.
    pub fn erase(&mut self, cell: usize) {
        let Some(digit) = self.cells[cell].take() else { return };
        for (lacking, unit) in self.lacking.iter_mut().zip(self.units[cell]) {
            lacking[unit] = lacking[unit].with(digit);
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let symbol = |cell: &Option<Digit>| cell.map_or(".".to_string(), |digit| digit.to_string());
        let rows = self.cells.chunks(self.shape.side());
        let rows: Vec<String> = rows.map(|row| row.iter().map(symbol).collect()).collect();
        f.pad(&rows.join(" "))
    }
}
