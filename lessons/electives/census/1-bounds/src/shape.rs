//! The sizes of board.

use std::fmt;
use std::str::FromStr;

/// A size of Sudoku. It is shown and parsed by its boxes, as `2x2`, `2x3` or `3x3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// 4 by 4, with boxes of 2 by 2.
    Four,
    /// 6 by 6, with boxes of 2 rows and 3 columns.
    Six,
    /// The usual one.
    #[default]
    Nine,
}

impl Shape {
    /// The rows of a box. A band has as many boxes.
    pub fn box_rows(self) -> usize {
        if self == Shape::Nine { 3 } else { 2 }
    }

    /// The columns of a box. The grid has as many bands.
    pub fn box_columns(self) -> usize {
        if self == Shape::Four { 2 } else { 3 }
    }

    /// How many digits, rows and columns there are.
    pub fn side(self) -> usize {
        self.box_rows() * self.box_columns()
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.box_rows(), self.box_columns())
    }
}

impl FromStr for Shape {
    type Err = ParseShapeError;

    fn from_str(text: &str) -> Result<Shape, ParseShapeError> {
        match text.replace(['X', '×'], "x").as_str() {
            "2x2" => Ok(Shape::Four),
            "2x3" | "3x2" => Ok(Shape::Six),
            "3x3" => Ok(Shape::Nine),
            _ => Err(ParseShapeError),
        }
    }
}

/// Text that names no [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a box is 2x2, 2x3 or 3x3")]
pub struct ParseShapeError;
