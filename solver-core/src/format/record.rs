//! A puzzle, with its position in the file that it was read from.

use super::Place;
use crate::{Square, Sudoku};

/// One puzzle that was read from an input, with its position in that input. The puzzle's clues have
/// not been checked against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) sudoku: Sudoku,
    pub(super) place: Place,
    /// The place of each cell. The list is empty if the cells have no places of their own, as in a
    /// compressed link. It is `None` for a plain line, where each cell directly follows the last.
    pub(super) cells: Option<Box<[Place]>>,
}

impl Record {
    /// Returns the puzzle.
    #[inline]
    pub fn sudoku(&self) -> &Sudoku {
        &self.sudoku
    }

    /// Returns the puzzle, and discards its position.
    #[inline]
    pub fn into_sudoku(self) -> Sudoku {
        self.sudoku
    }

    /// Returns the line and column of the puzzle's first cell.
    #[inline]
    pub fn place(&self) -> Place {
        self.place
    }

    /// Returns the line and column of a cell in the input, so that a message can point at it.
    pub fn place_of(&self, square: Square) -> Place {
        let index = square.index(self.sudoku.side());
        match &self.cells {
            None => self.place.right(index),
            Some(places) => places.get(index).copied().unwrap_or(self.place),
        }
    }
}
