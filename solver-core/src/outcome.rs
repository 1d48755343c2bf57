//! The results of solving a puzzle: `Verdict` and `SolveError`.

use std::fmt;

use crate::{Conflict, GaveUp, Sudoku, Values, course};

/// Whether a puzzle breaks a rule, has no solution, has one, or has several.
///
/// This type works for any board. It is displayed as one word, such as `unique`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The clues break a rule.
    Invalid(Conflict),
    /// The clues obey the rules, but the puzzle has no solution.
    Unsolvable,
    /// The puzzle has exactly one solution, and this is that solution.
    Unique(Values),
    /// The puzzle has two or more solutions.
    Multiple,
}

impl Verdict {
    /// Returns the solution if the verdict is [`Verdict::Unique`].
    ///
    /// # Errors
    ///
    /// For any other verdict, returns the [`SolveError`] of the same name.
    #[inline]
    pub fn solution(self) -> Result<Values, SolveError> {
        match self {
            Verdict::Invalid(conflict) => Err(SolveError::Invalid(conflict)),
            Verdict::Unsolvable => Err(SolveError::Unsolvable),
            Verdict::Unique(solution) => Ok(solution),
            Verdict::Multiple => Err(SolveError::Multiple),
        }
    }
}

impl From<course::Verdict> for Verdict {
    #[inline]
    fn from(verdict: course::Verdict) -> Verdict {
        match verdict {
            course::Verdict::Invalid(clash) => Verdict::Invalid(clash.into()),
            course::Verdict::Unsolvable => Verdict::Unsolvable,
            course::Verdict::Unique(solution) => Verdict::Unique(solution.into()),
            course::Verdict::Multiple => Verdict::Multiple,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Verdict::Invalid(_) => "invalid",
            Verdict::Unsolvable => "unsolvable",
            Verdict::Unique(_) => "unique",
            Verdict::Multiple => "multiple",
        })
    }
}

/// The reason why a puzzle could not be solved, rated or explained.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The clues break a rule.
    #[error(transparent)]
    Invalid(#[from] Conflict),
    /// The puzzle has no solution.
    #[error("the puzzle has no solution")]
    Unsolvable,
    /// The puzzle has two or more solutions.
    #[error("the puzzle has more than one solution")]
    Multiple,
    /// The search budget ran out before the answer was known.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
    /// The operation does not work on this kind of puzzle. The text says why.
    #[error("{0}")]
    Unsupported(String),
}

impl SolveError {
    /// Creates the error for asking `sudoku` for something that only classic Sudoku has. `what`
    /// names that thing, as in "a canonical form".
    pub(crate) fn only_classic(sudoku: &Sudoku, what: &str) -> SolveError {
        let board = sudoku.description();
        SolveError::Unsupported(format!(
            "this is a {board} board, and only classic Sudoku has {what}"
        ))
    }
}

impl From<course::SolveError> for SolveError {
    fn from(error: course::SolveError) -> SolveError {
        match error {
            course::SolveError::Invalid(clash) => SolveError::Invalid(clash.into()),
            course::SolveError::Unsolvable => SolveError::Unsolvable,
            course::SolveError::Multiple => SolveError::Multiple,
            course::SolveError::GaveUp(gave_up) => SolveError::GaveUp(gave_up),
        }
    }
}
