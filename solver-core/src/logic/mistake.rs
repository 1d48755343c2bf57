//! What a player can get wrong.

use std::fmt;

use super::Candidate;
use crate::{Alphabet, Marks, Square, Values};

/// A player's entry or pencil marks that contradict the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// The player entered this digit, but the solution has a different digit in the cell.
    WrongEntry(Candidate),
    /// The solution has this digit in the cell, but the digit is not among the cell's pencil marks.
    MissingMark(Candidate),
}

impl Mistake {
    /// The mistakes of a game, in reading order. `filled` has the givens and the entries.
    pub(crate) fn all(filled: &Values, marks: &Marks, solution: &Values) -> Vec<Mistake> {
        let mistake = |(cell, right)| match filled.get(cell) {
            Some(digit) if digit != right => Some(Mistake::WrongEntry(Candidate { cell, digit })),
            None if !marks[cell].contains(right) => {
                Some(Mistake::MissingMark(Candidate { cell, digit: right }))
            }
            _ => None,
        };
        solution.filled().filter_map(mistake).collect()
    }

    /// Returns the wrong entry, or the missing mark.
    pub fn candidate(self) -> Candidate {
        let (Mistake::WrongEntry(candidate) | Mistake::MissingMark(candidate)) = self;
        candidate
    }

    /// Returns the cell that has the mistake.
    pub fn cell(self) -> Square {
        self.candidate().cell
    }

    /// Describes the mistake in a sentence that does not reveal the right digit, such as "The 3
    /// entered in r1c1 is wrong."
    pub fn in_words(self, alphabet: Alphabet) -> String {
        match self {
            Mistake::WrongEntry(Candidate { cell, digit }) => {
                format!("The {} entered in {cell} is wrong.", alphabet.symbol(digit))
            }
            Mistake::MissingMark(Candidate { cell, .. }) => {
                format!("The right digit is missing from the candidates of {cell}.")
            }
        }
    }
}

/// Displays the sentence from [`in_words`](Mistake::in_words), with the digit written as a number.
impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.in_words(Alphabet::Standard))
    }
}

impl std::error::Error for Mistake {}
