//! The places around a board, where outside clues stand.

use std::fmt;
use std::str::FromStr;

use super::square::Square;
use crate::names::named_choice;

/// A place outside the board. It is displayed and parsed like a cell, with the row or column 0 for
/// the top or the left. On a 9 × 9 board, `r0c3` is above column 3, and `r3c10` is to the right of
/// row 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Margin {
    /// The row, where the board's first row is 1.
    pub row: u8,
    /// The column, where the board's first column is 1.
    pub column: u8,
}

/// The direction of a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)] // The names need no comment.
pub enum Direction {
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

named_choice!(Direction, "directions", {
    UpLeft => "UL",
    UpRight => "UR",
    DownLeft => "DL",
    DownRight => "DR",
});

impl Direction {
    /// Returns how many rows down, and how many columns to the right, one step leads.
    pub fn step(self) -> (isize, isize) {
        match self {
            Direction::UpLeft => (-1, -1),
            Direction::UpRight => (-1, 1),
            Direction::DownLeft => (1, -1),
            Direction::DownRight => (1, 1),
        }
    }
}

impl Margin {
    /// Returns the cells that a clue in this place looks at, starting with the nearest. They are
    /// its row or its column, or the diagonal in `direction`. The list is empty if this place is not
    /// just outside a board with `side` rows, or if it looks away from the board.
    pub fn ray(self, direction: Option<Direction>, side: usize) -> Vec<Square> {
        let inward = |line: u8| isize::from(line == 0) - isize::from(usize::from(line) == side + 1);
        let straight = (inward(self.row), inward(self.column));
        let is_corner = straight.0 != 0 && straight.1 != 0;
        if straight == (0, 0) || is_corner && direction.is_none() {
            return Vec::new();
        }
        let (down, right) = direction.map_or(straight, Direction::step);
        let index = |line: u8, by: isize| usize::from(line).checked_add_signed(by - 1);
        let place = index(self.row, down).zip(index(self.column, right));
        let first = place.and_then(|(row, column)| Square::new(row, column));
        let first = first.filter(|first| first.is_on(side));
        std::iter::successors(first, |square| square.moved((down, right), side)).collect()
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}

/// Letter case does not matter.
impl FromStr for Margin {
    type Err = ParseMarginError;

    fn from_str(text: &str) -> Result<Margin, ParseMarginError> {
        let numbers = text.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
        let margin = |(row, column): (&str, &str)| {
            Some(Margin { row: row.parse().ok()?, column: column.parse().ok()? })
        };
        numbers.and_then(margin).ok_or(ParseMarginError)
    }
}

/// The error for text that is not the name of a [`Margin`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a place outside the board, such as r0c3")]
pub struct ParseMarginError;
