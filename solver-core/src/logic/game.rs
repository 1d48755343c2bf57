//! From a saved game to a position: where its puzzle starts, and where its player has got to.

use super::{Mistake, Position};
use crate::engine::Engine;
use crate::{Budget, CandidateGrid, Grid, SolveError};

/// How a game stands.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant)] // It is matched at once, and never stored.
pub enum Standing {
    /// Nothing is wrong so far.
    OnTrack(Position),
    /// These are wrong, in reading order. There is at least one.
    Astray(Vec<Mistake>),
}

impl Standing {
    /// How a game stands whose givens and entries together are `filled`.
    pub(crate) fn of(
        givens: &Grid,
        filled: &Grid,
        marks: &CandidateGrid,
        engine: &mut dyn Engine,
        budget: &mut Budget,
    ) -> Result<Standing, SolveError> {
        let start = Position::at_start(givens, Some(marks), true, engine, budget)?;
        let mistakes = Mistake::all(filled, marks, start.solution());
        if !mistakes.is_empty() {
            return Ok(Standing::Astray(mistakes));
        }
        Ok(Standing::OnTrack(start.resumed(filled, marks)))
    }
}

impl Position {
    /// Where a puzzle starts. In a saved game the marks are the player's own work, so they count
    /// only if the givens are not enough without them.
    pub(crate) fn at_start(
        givens: &Grid,
        marks: Option<&CandidateGrid>,
        is_saved_game: bool,
        engine: &mut dyn Engine,
        budget: &mut Budget,
    ) -> Result<Position, SolveError> {
        let Some(marks) = marks else { return Position::new(givens, engine, budget) };
        match is_saved_game.then(|| Position::new(givens, engine, budget)) {
            None | Some(Err(SolveError::Multiple)) => {
                Position::with_marks(givens, marks, engine, budget)
            }
            Some(outcome) => outcome,
        }
    }
}
