//! The cells of a board of any size, and what stands in them.

use std::fmt;
use std::ops::Index;

use crate::Grid;

/// The side of the largest board.
pub(super) const LARGEST_SIDE: usize = 25;

/// A cell of a board. Both numbers are from 0, and it is shown from 1, as `r1c1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub struct Square {
    pub row: usize,
    pub column: usize,
}

impl Square {
    /// The cell with this place in reading order.
    pub(crate) fn at(index: usize, side: usize) -> Square {
        Square { row: index / side, column: index % side }
    }

    pub(crate) fn index(self, side: usize) -> usize {
        self.row * side + self.column
    }

    /// The cell so many rows down and columns to the right, if the board has one there.
    pub(crate) fn moved(self, (down, right): (isize, isize), side: usize) -> Option<Square> {
        let along = |at: usize, by| at.checked_add_signed(by).filter(|&it| it < side);
        Some(Square { row: along(self.row, down)?, column: along(self.column, right)? })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

/// A value from 1 for each cell, or 0 for a blank. It is shown as a line, with `A` for 10.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Values {
    side: usize,
    pub(super) cells: Vec<u8>,
}

impl Values {
    /// These, in reading order, if they fill a square with a side from 3 to 25 and none is larger
    /// than that.
    pub fn new(cells: Vec<u8>) -> Option<Values> {
        let side = cells.len().isqrt();
        let is_square = side * side == cells.len() && (3..=LARGEST_SIDE).contains(&side);
        let fits = cells.iter().all(|&value| usize::from(value) <= side);
        (is_square && fits).then_some(Values { side, cells })
    }

    pub(super) fn blank(side: usize) -> Values {
        Values { side, cells: vec![0; side * side] }
    }

    /// How many rows, columns and values the board has.
    pub fn side(&self) -> usize {
        self.side
    }

    /// All of them, in reading order.
    pub fn as_slice(&self) -> &[u8] {
        &self.cells
    }

    /// Each cell that is not blank, with its value.
    pub fn filled(&self) -> impl Iterator<Item = (Square, u8)> {
        let all = self.cells.iter().enumerate();
        all.filter(|(_, value)| **value != 0).map(|(at, &value)| (Square::at(at, self.side), value))
    }

    /// These, and in their blanks those of `other`.
    pub(super) fn or(&self, other: &Values) -> Values {
        let pairs = self.cells.iter().zip(&other.cells);
        let cells = pairs.map(|(&own, &other)| if own == 0 { other } else { own });
        Values { side: self.side, cells: cells.collect() }
    }

    /// The same as the course's type, if the side is 9.
    pub fn to_grid(&self) -> Option<Grid> {
        let cells = <[u8; 81]>::try_from(&self.cells[..]).ok()?;
        Some(Grid::from(cells.map(crate::Digit::new)))
    }
}

impl From<&Grid> for Values {
    fn from(grid: &Grid) -> Values {
        let cells = grid.as_array().map(|digit| digit.map_or(0, crate::Digit::get));
        Values { side: 9, cells: cells.to_vec() }
    }
}

impl Index<Square> for Values {
    type Output = u8;

    fn index(&self, square: Square) -> &u8 {
        &self.cells[square.index(self.side)]
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let symbol = |&value: &u8| char::from(b".123456789ABCDEFGHIJKLMNOP"[usize::from(value)]);
        f.pad(&String::from_iter(self.cells.iter().map(symbol)))
    }
}

/// A set of values is a mask, in which bit 0 stands for 1. This is the set of one value.
pub fn bit(value: u8) -> u32 {
    1 << (value - 1)
}

/// The set of all the values of a board.
pub fn all_values(side: usize) -> u32 {
    (1 << side) - 1
}

/// The values in a set, ascending.
pub fn values_in(mask: u32) -> impl Iterator<Item = u8> + Clone {
    crate::bits::bits(mask).map(|index| index as u8 + 1)
}
