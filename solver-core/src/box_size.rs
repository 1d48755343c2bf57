//! The size of a board, described by the size of its boxes.

use std::fmt;
use std::str::FromStr;

use elective_census_5::Shape;

/// The size of a board's boxes. It is displayed and parsed as rows by columns, such as `2x3`.
///
/// Boxes of `2x3` make a 6 × 6 board, and boxes of `3x3` make the usual 9 × 9 board. Each of the
/// two numbers is from 2 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoxSize {
    rows: usize,
    columns: usize,
}

impl BoxSize {
    /// The 3 × 3 boxes of the usual board.
    pub const CLASSIC: BoxSize = BoxSize { rows: 3, columns: 3 };

    /// Creates a box size. Returns `None` unless both numbers are from 2 to 5.
    pub fn new(rows: usize, columns: usize) -> Option<BoxSize> {
        [rows, columns]
            .iter()
            .all(|length| (2..=5).contains(length))
            .then_some(BoxSize { rows, columns })
    }

    /// Returns the usual box size for a board with `side` rows, if that size is from 2x2 to 5x5.
    pub(crate) fn usual(side: usize) -> Option<BoxSize> {
        BoxSize::new(usual_rows(side), side / usual_rows(side))
    }

    /// Returns the number of rows in a box. This is also the number of boxes across the board.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// Returns the number of columns in a box. This is also the number of boxes down the board.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// Returns the number of rows on the board, which is also the number of columns and of digits.
    pub fn side(self) -> usize {
        self.rows * self.columns
    }

    /// Returns the size with its rows and columns swapped, so `2x3` becomes `3x2`.
    #[must_use]
    pub fn transposed(self) -> BoxSize {
        BoxSize { rows: self.columns, columns: self.rows }
    }
}

/// Returns the number of rows in the usual box of a board with `side` rows. That box is as close to
/// square as possible, and is never taller than it is wide.
pub(crate) fn usual_rows(side: usize) -> usize {
    (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows)).unwrap_or(1)
}

impl Default for BoxSize {
    fn default() -> BoxSize {
        BoxSize::CLASSIC
    }
}

impl From<Shape> for BoxSize {
    fn from(shape: Shape) -> BoxSize {
        BoxSize { rows: shape.box_rows(), columns: shape.box_columns() }
    }
}

impl fmt::Display for BoxSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl FromStr for BoxSize {
    type Err = ParseBoxSizeError;

    fn from_str(text: &str) -> Result<BoxSize, ParseBoxSizeError> {
        let size = |(rows, columns): (&str, &str)| {
            BoxSize::new(rows.trim().parse().ok()?, columns.trim().parse().ok()?)
        };
        text.split_once(['x', 'X', '×']).and_then(size).ok_or(ParseBoxSizeError)
    }
}

/// The error for text that is not a [`BoxSize`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a box is its rows and columns, such as 2x3, each from 2 to 5")]
pub struct ParseBoxSizeError;
