//! A board that has regions of any shape in place of boxes.

use std::fmt;
use std::str::FromStr;

/// An empty jigsaw board, from 1 × 1 to 6 × 6. A board with n rows has n regions of n cells each.
///
/// It is printed and parsed row by row, as `1112 1322 3324 3444`. Each digit names the region of a
/// cell. The cells of a region do not have to touch each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jigsaw {
    /// The region of each cell, row by row.
    rows: Vec<Vec<usize>>,
}

impl Jigsaw {
    /// How many digits, rows, columns and regions there are.
    pub fn side(&self) -> usize {
        self.rows.len()
    }

    /// The region of the cell in this row and column. All three are numbered from 0, so the region
    /// that is written as `1` is region 0.
    ///
    /// # Panics
    ///
    /// If the cell is not on the board.
    pub fn region(&self, row: usize, column: usize) -> usize {
        self.rows[row][column]
    }
}

impl fmt::Display for Jigsaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = |row: &Vec<usize>| row.iter().map(|region| (region + 1).to_string()).collect();
        let lines: Vec<String> = self.rows.iter().map(line).collect();
        f.pad(&lines.join(" "))
    }
}

impl FromStr for Jigsaw {
    type Err = ParseJigsawError;

    fn from_str(text: &str) -> Result<Jigsaw, ParseJigsawError> {
        let side = text.split_whitespace().count();
        let is_square = text.split_whitespace().all(|row| row.chars().count() == side);
        if !(1..=6).contains(&side) || !is_square {
            return Err(ParseJigsawError::Size);
        }
        // If each of these has `side` cells, there is no room for any other symbol.
        let names = &['1', '2', '3', '4', '5', '6'][..side];
        if names.iter().any(|&name| text.matches(name).count() != side) {
            return Err(ParseJigsawError::Regions);
        }
        let regions = |row: &str| row.bytes().map(|name| usize::from(name - b'1')).collect();
        Ok(Jigsaw { rows: text.split_whitespace().map(regions).collect() })
    }
}

/// The reason why some text is not a [`Jigsaw`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseJigsawError {
    /// The board is empty, too large, or not square.
    #[error("a jigsaw has n rows of n cells, with spaces between the rows, and n is from 1 to 6")]
    Size,
    /// A region has the wrong name or the wrong number of cells.
    #[error("a jigsaw with n rows has the regions 1 to n, and each region has n cells")]
    Regions,
}
