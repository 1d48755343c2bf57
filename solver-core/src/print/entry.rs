//! One puzzle of a book.

use crate::Grid;
use crate::boards::{Board, Values};
use crate::format::Drawing;
use crate::logic::Level;

/// A puzzle, with its solution and its level.
#[derive(Clone, Debug)]
pub struct Entry {
    board: Board,
    solution: Values,
    pub(super) level: Level,
}

impl Entry {
    /// The entry of a board of any kind. [`Board::explain`] gives its solution and its level.
    pub fn new(board: Board, solution: Values, level: Level) -> Entry {
        Entry { board, solution, level }
    }

    /// The entry of a classic puzzle.
    pub fn classic(givens: &Grid, solution: &Grid, level: Level) -> Entry {
        Entry::new(Board::from(Values::from(givens)), Values::from(solution), level)
    }

    /// The least width in points at which its grid can be read, or written in.
    pub(super) fn least_side(&self, is_answer: bool) -> f32 {
        let cell = match self.board.variant_names().contains(&"killer") {
            _ if is_answer => 11.0,
            // Its sums are a quarter of that.
            true => 24.0,
            false => 14.0,
        };
        cell * self.board.side() as f32
    }

    /// Its level, and its variants, since some of those do not show on the board.
    pub(super) fn caption(&self) -> String {
        [&[self.level.name()], &self.board.variant_names()[..]].concat().join(", ")
    }

    pub(super) fn drawing(&self, is_answer: bool) -> Drawing {
        let filled = if is_answer { &self.solution } else { self.board.givens() };
        match (self.board.as_classic(), filled.to_grid()) {
            (Some(givens), Some(filled)) if !self.board.has_marks() => {
                Drawing::of_grid(&givens, &filled)
            }
            _ => Drawing::of_board(&self.board, filled),
        }
    }
}
