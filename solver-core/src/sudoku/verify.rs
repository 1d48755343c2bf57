//! Scoring someone's answer.

use super::puzzle::Sudoku;
use crate::{Cell, Flaw, Grid, verify};

/// Why a grid is not a solution of a [`Sudoku`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Wrong {
    /// It is not full, changes a clue, or breaks the rules.
    #[error(transparent)]
    Flaw(#[from] Flaw),
    /// This cell holds a digit that the puzzle's pencil marks leave out.
    #[error("the digit in {0} is not among its pencil marks")]
    NotAllowed(Cell),
}

impl Sudoku {
    /// Checks an answer, with no search. Any solution passes, if there are several.
    ///
    /// A [`format::Answer`](crate::format::Answer) finds the grid in some text.
    ///
    /// # Errors
    ///
    /// The first thing that is wrong with it.
    pub fn verify(&self, answer: &Grid) -> Result<(), Wrong> {
        verify(&self.givens, answer)?;
        // A saved game's marks are only its player's notes.
        let Some(marks) = self.marks.filter(|_| self.entries.is_none()) else { return Ok(()) };
        let is_left_out = |&cell: &Cell| answer[cell].is_some_and(|it| !marks[cell].contains(it));
        Cell::all().find(is_left_out).map_or(Ok(()), |cell| Err(Wrong::NotAllowed(cell)))
    }
}
