//! The sizes of board.

use std::fmt;
use std::str::FromStr;

/// A size of Sudoku. It is printed and parsed as the size of its boxes: `2x2`, `2x3` or `3x3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// 4 by 4, with boxes of 2 by 2.
    Four,
    /// 6 by 6, with boxes of 2 rows and 3 columns.
    Six,
    /// 9 by 9, with boxes of 3 by 3.
    #[default]
    Nine,
}

impl Shape {
    /// The number of rows in a box. This is also the number of boxes in a band.
    pub fn box_rows(self) -> usize {
        if self == Shape::Nine { 3 } else { 2 }
    }

    /// The number of columns in a box. This is also the number of bands in the grid.
    pub fn box_columns(self) -> usize {
        if self == Shape::Four { 2 } else { 3 }
    }

    /// How many digits, rows and columns there are.
    pub fn side(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    /// Lets the lesson's tests call the private `count_rows` on a row that is partly filled.
    #[doc(hidden)]
    pub fn rows_that_start_with(self, start: &[u8]) -> (u64, u64) {
        crate::count_rows(&mut start.to_vec(), self.side() as u8)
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

/// The error for text that is not the name of a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a box is 2x2, 2x3 or 3x3")]
pub struct ParseShapeError;
