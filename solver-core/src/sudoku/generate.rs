//! Generating a new puzzle from a seed.

use crate::compose::{Composer, Impossible, Request, Symmetry};
use crate::lanes::Lanes;
use crate::logic::{Level, Technique};
use crate::{Budget, GaveUp, Kind, Sudoku};

/// The reason why no puzzle was generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle can meet the request.
    #[error("no puzzle can meet this request: {0}")]
    Impossible(Impossible),
    /// The search budget ran out before a puzzle was found. The puzzle that was asked for is very
    /// rare, or does not exist.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

impl Sudoku {
    /// Generates the classic puzzle that `sudoku generate --seed SEED` prints.
    ///
    /// The puzzle has one solution, and it needs every one of its clues. The same seed gives the
    /// same puzzle in every release.
    ///
    /// # Errors
    ///
    /// Returns [`GenerateError::GaveUp`] if the default search budget runs out.
    pub fn generate(seed: u64) -> Result<Sudoku, GenerateError> {
        Sudoku::generate_with(Request::default(), seed)
    }

    /// Generates a puzzle that meets a condition, such as a level of difficulty.
    ///
    /// ```
    /// use solver_core::Sudoku;
    /// use solver_core::logic::Level;
    ///
    /// let sudoku = Sudoku::generate_with(Level::Hard, 42)?;
    /// assert_eq!(sudoku.rate()?.level, Level::Hard);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// The condition can be a [`Kind`] of board, a [`Level`], a [`Symmetry`], or a [`Technique`]
    /// that the puzzle must need. To combine several conditions, pass a [`Request`]. To generate
    /// more puzzles from the same seed, or to choose the search budget, use a [`Composer`].
    ///
    /// # Errors
    ///
    /// Returns an error if the request is impossible, or if the default search budget runs out.
    pub fn generate_with(request: impl Into<Request>, seed: u64) -> Result<Sudoku, GenerateError> {
        let composer = Composer::new(request.into(), seed).map_err(GenerateError::Impossible)?;
        // `Composer::puzzle` makes several attempts at once. That is wasted work when the first
        // attempt is certain to meet the request, so this calls `puzzles`.
        let mut puzzles = composer.puzzles(0..1, &mut Lanes::new(), Budget::DEFAULT_NODES, |_| {});
        Ok(puzzles.swap_remove(0)?)
    }
}

impl From<Kind> for Request {
    fn from(kind: Kind) -> Request {
        Request { kind, ..Request::default() }
    }
}

impl From<Level> for Request {
    fn from(level: Level) -> Request {
        Request { level: Some(level), ..Request::default() }
    }
}

impl From<Symmetry> for Request {
    fn from(symmetry: Symmetry) -> Request {
        Request { symmetry, ..Request::default() }
    }
}

impl From<Technique> for Request {
    fn from(technique: Technique) -> Request {
        Request { needs: Some(technique), ..Request::default() }
    }
}
