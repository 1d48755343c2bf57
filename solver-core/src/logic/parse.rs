//! Parsing the parts of a step from the text that they are displayed as.

use std::str::FromStr;

use super::{Candidate, Role, Variant};
use crate::names::{self, ParseNameError, named_choice};

/// The error from parsing text that is not a cell and a digit, such as `r5c3=9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a cell and a digit, such as r5c3=9")]
#[non_exhaustive]
pub struct ParseCandidateError;

/// Parses text such as `r5c3=9`. Spaces are allowed around the cell and around the digit.
impl FromStr for Candidate {
    type Err = ParseCandidateError;

    fn from_str(text: &str) -> Result<Candidate, ParseCandidateError> {
        let (cell, digit) = text.split_once('=').ok_or(ParseCandidateError)?;
        match (cell.trim().parse(), digit.trim().parse()) {
            (Ok(cell), Ok(digit @ 1..)) => Ok(Candidate { cell, digit }),
            _ => Err(ParseCandidateError),
        }
    }
}

/// Parses the name that `Display` writes, such as `type 1`. Letter case is ignored.
impl FromStr for Variant {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Variant, ParseNameError> {
        use Variant::*;
        let of_forcing_chains = [Contradiction, Double, Cell, Unit];
        let others = [Sashimi, Loop, Trap, Wrap, DoublyLinked, Grouped, WithSets];
        let all = (1..=6).map(Type).chain([HiddenType3]).chain(of_forcing_chains).chain(others);
        names::find(text, "variants", all)
    }
}

named_choice!(Role, "roles", {
    Pattern => "pattern",
    Support => "support",
    Placed => "placed",
    Removed => "removed",
});
