//! The outcome for one puzzle, as a single word.

use std::fmt;

use crate::{GaveUp, SolveError, Sudoku, Verdict};

/// The outcome for one puzzle as a single word, such as `unique` or `gave-up`.
///
/// ```
/// use solver_core::report::Finding;
/// use solver_core::{GaveUp, Verdict};
///
/// assert_eq!(Finding::from(Verdict::Multiple).to_string(), "multiple");
/// assert_eq!(Finding::from(Err(GaveUp)).to_string(), "gave-up");
/// ```
///
/// A finding can be a [`Verdict`], the reason why there is no verdict, or the result of checking an
/// answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finding {
    /// The text was not a puzzle.
    Unreadable,
    /// The budget ran out.
    GaveUp,
    /// The clues break a rule. [`Sudoku::validate`] says which.
    Invalid,
    /// The clues obey the rules. The number of solutions is not known.
    Valid,
    /// There is no solution.
    Unsolvable,
    /// There is exactly one solution.
    Unique,
    /// There are two solutions or more.
    Multiple,
    /// The operation does not work on this kind of puzzle.
    Unsupported,
    /// The answer that was checked solves the puzzle.
    Correct,
    /// The answer that was checked does not solve the puzzle, or is missing.
    Wrong,
}

impl Finding {
    /// Checks the clues of `puzzle` against the rules, without searching. The result is `Valid` or
    /// `Invalid`.
    pub fn of_rules(puzzle: &Sudoku) -> Finding {
        puzzle.validate().map_or(Finding::Invalid, |()| Finding::Valid)
    }

    /// Turns `count`, the result of counting the solutions of `puzzle` up to `limit`, into a
    /// finding.
    ///
    /// For example, a count of 1 means `Unique` if the limit was 2. If the limit was 1, it means
    /// only `Valid`, because the search did not look for a second solution.
    pub fn of_count(puzzle: &Sudoku, count: Result<u64, GaveUp>, limit: u64) -> Finding {
        let unless_invalid = |finding| puzzle.validate().map_or(Finding::Invalid, |()| finding);
        match count {
            Ok(0) if limit == 0 => Finding::of_rules(puzzle),
            Ok(0) => unless_invalid(Finding::Unsolvable),
            // Counting stopped before it could find a second solution.
            Ok(1) if limit == 1 => Finding::Valid,
            Ok(1) => Finding::Unique,
            Ok(_) => Finding::Multiple,
            Err(GaveUp) => unless_invalid(Finding::GaveUp),
        }
    }

    /// Returns the word for this finding, such as `gave-up`.
    #[inline]
    pub fn name(self) -> &'static str {
        match self {
            Finding::Unreadable => "unreadable",
            Finding::GaveUp => "gave-up",
            Finding::Invalid => "invalid",
            Finding::Correct => "correct",
            Finding::Wrong => "wrong",
            Finding::Valid => "valid",
            Finding::Unsolvable => "unsolvable",
            Finding::Unique => "unique",
            Finding::Multiple => "multiple",
            Finding::Unsupported => "unsupported",
        }
    }
}

impl From<Verdict> for Finding {
    #[inline]
    fn from(verdict: Verdict) -> Finding {
        Finding::from(&verdict)
    }
}

impl From<&Verdict> for Finding {
    #[inline]
    fn from(verdict: &Verdict) -> Finding {
        match verdict {
            Verdict::Invalid(_) => Finding::Invalid,
            Verdict::Unsolvable => Finding::Unsolvable,
            Verdict::Unique(_) => Finding::Unique,
            Verdict::Multiple => Finding::Multiple,
        }
    }
}

impl From<Result<Verdict, GaveUp>> for Finding {
    #[inline]
    fn from(verdict: Result<Verdict, GaveUp>) -> Finding {
        verdict.map_or(Finding::GaveUp, Finding::from)
    }
}

impl From<&Result<Verdict, GaveUp>> for Finding {
    #[inline]
    fn from(verdict: &Result<Verdict, GaveUp>) -> Finding {
        verdict.as_ref().map_or(Finding::GaveUp, Finding::from)
    }
}

impl From<SolveError> for Finding {
    fn from(error: SolveError) -> Finding {
        match error {
            SolveError::Invalid(_) => Finding::Invalid,
            SolveError::Unsolvable => Finding::Unsolvable,
            SolveError::Multiple => Finding::Multiple,
            SolveError::GaveUp(GaveUp) => Finding::GaveUp,
            SolveError::Unsupported(_) => Finding::Unsupported,
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
