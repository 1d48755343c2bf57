//! The size of a board, given by that of its boxes.

use std::fmt;
use std::str::FromStr;

use elective_census_5::Shape;

/// The rows and columns of a box, each from 2 to 5. It is shown and parsed as `2x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoxSize {
    rows: usize,
    columns: usize,
}

impl BoxSize {
    /// That of the usual board.
    pub const CLASSIC: BoxSize = BoxSize { rows: 3, columns: 3 };

    /// A size, if both numbers are from 2 to 5.
    pub fn new(rows: usize, columns: usize) -> Option<BoxSize> {
        [rows, columns].iter().all(|it| (2..=5).contains(it)).then_some(BoxSize { rows, columns })
    }

    /// The size of the usual box on a board with this side, if it is from 2x2 to 5x5.
    pub(crate) fn usual(side: usize) -> Option<BoxSize> {
        BoxSize::new(usual_rows(side), side / usual_rows(side))
    }

    /// The rows of a box. A band has as many boxes.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The columns of a box. The board has as many bands.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// How many digits, rows and columns the board has.
    pub fn side(self) -> usize {
        self.rows * self.columns
    }

    /// The same box on its side.
    #[must_use]
    pub fn transposed(self) -> BoxSize {
        BoxSize { rows: self.columns, columns: self.rows }
    }
}

/// The rows of the usual box, which is as near square as may be, and wider than tall.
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

/// Text that is not a [`BoxSize`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a box is its rows and columns, such as 2x3, each from 2 to 5")]
pub struct ParseBoxSizeError;
