//! A value for each cell of a board.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::alphabet::Alphabet;
use super::square::{LARGEST_SIDE, Square};
use crate::{Digit, Grid};

/// The contents of every cell on a board of any size, such as a puzzle's clues or its solution.
///
/// Values count from 1, and 0 means a blank. `Display` writes the cells on one line, in the board's
/// [`Alphabet`] and with `.` for a blank: a 4 × 4 board looks like `1......2.3....4.`. Comparing
/// two `Values` ignores their alphabets.
#[derive(Clone)]
pub struct Values(Storage);

/// Millions of 9 × 9 puzzles pass from the reader to the `lanes` engine each second. So they are
/// stored as a `Grid`, which that engine accepts directly and which needs no allocation.
#[derive(Clone)]
enum Storage {
    Nine(Grid),
    Other { side: u8, alphabet: Alphabet, cells: Box<[u8]> },
}

impl Values {
    /// Creates a board from one number for each cell, row by row, with 0 for a blank.
    ///
    /// For example, 16 numbers from 0 to 4 make a 4 × 4 board. Returns `None` unless the numbers
    /// fill a square board from 3 × 3 to 25 × 25, and no number is larger than the number of rows.
    #[inline(always)]
    pub fn new(cells: &[u8]) -> Option<Values> {
        // The length is known and the loop has no early exit, so this compiles to only a few vector
        // instructions.
        if let Ok(cells) = <&[u8; 81]>::try_from(cells) {
            let fits = cells.iter().fold(true, |fits, &value| fits & (value <= 9));
            return fits.then(|| Grid::from(cells.map(Digit::new)).into());
        }
        Values::of_any_size(cells)
    }

    fn of_any_size(cells: &[u8]) -> Option<Values> {
        let side = cells.len().isqrt();
        let is_square = side * side == cells.len() && (3..=LARGEST_SIDE).contains(&side);
        let fits = cells.iter().all(|&value| usize::from(value) <= side);
        (is_square && fits).then(|| Values::of_checked(cells, side))
    }

    pub(crate) fn blank(side: usize) -> Values {
        Values::of_checked(&[0; LARGEST_SIDE * LARGEST_SIDE][..side * side], side)
    }

    fn of_checked(cells: &[u8], side: usize) -> Values {
        Values(match <[u8; 81]>::try_from(cells) {
            Ok(cells) => Storage::Nine(Grid::from(cells.map(Digit::new))),
            Err(_) => Storage::Other {
                side: side as u8,
                alphabet: Alphabet::Standard,
                cells: cells.into(),
            },
        })
    }

    /// Returns the same values, set to be written in another alphabet.
    ///
    /// A board up to 9 × 9 is always written in digits. An alphabet that has too few characters for
    /// the board is ignored.
    #[must_use]
    pub fn with_alphabet(mut self, new: Alphabet) -> Values {
        if let Storage::Other { side, alphabet, .. } = &mut self.0
            && (10..=new.characters().len()).contains(&(*side).into())
        {
            *alphabet = new;
        }
        self
    }

    /// Returns the alphabet in which the values are written.
    pub fn alphabet(&self) -> Alphabet {
        match self.0 {
            Storage::Nine(_) => Alphabet::Standard,
            Storage::Other { alphabet, .. } => alphabet,
        }
    }

    /// Returns the number of rows, which is also the number of columns and of values.
    #[inline]
    pub fn side(&self) -> usize {
        match self.0 {
            Storage::Nine(_) => 9,
            Storage::Other { side, .. } => side.into(),
        }
    }

    /// Returns the value in a cell, or `None` if the cell is blank or is not on the board.
    #[inline]
    pub fn get(&self, square: impl Into<Square>) -> Option<u8> {
        let (square, side) = (square.into(), self.side());
        square.is_on(side).then(|| self.at(square.index(side))).filter(|&value| value != 0)
    }

    /// Returns the value of the cell with this index in reading order, or 0 for a blank.
    #[inline]
    pub(crate) fn at(&self, index: usize) -> u8 {
        match &self.0 {
            Storage::Nine(grid) => grid.as_array()[index].map_or(0, Digit::get),
            Storage::Other { cells, .. } => cells[index],
        }
    }

    /// Writes a value, or 0 for a blank. The board must have the cell and the value.
    #[inline]
    pub(crate) fn set(&mut self, square: Square, value: u8) {
        match &mut self.0 {
            Storage::Nine(grid) => {
                grid[square.to_cell().expect("a cell of this board")] = Digit::new(value);
            }
            Storage::Other { side, cells, .. } => cells[square.index((*side).into())] = value,
        }
    }

    /// Returns each cell's value, row by row, with 0 for a blank.
    pub fn iter(&self) -> impl Iterator<Item = u8> + Clone {
        (0..self.side().pow(2)).map(|index| self.at(index))
    }

    /// Returns each cell that is not blank, with its value.
    pub fn filled(&self) -> impl Iterator<Item = (Square, u8)> + Clone {
        Square::all(self.side()).zip(self.iter()).filter(|&(_, value)| value != 0)
    }

    /// Returns the number of cells that are not blank.
    pub fn clue_count(&self) -> usize {
        self.iter().filter(|&value| value != 0).count()
    }

    /// Returns a copy whose blanks are filled from `other`. Both boards must have the same size.
    pub(crate) fn or(&self, other: &Values) -> Values {
        let mut both = self.clone();
        for (square, value) in other.filled().filter(|&(square, _)| self.get(square).is_none()) {
            both.set(square, value);
        }
        both
    }

    /// Returns the values as the course's [`Grid`], or `None` unless the board is 9 × 9.
    #[inline]
    pub fn as_grid(&self) -> Option<&Grid> {
        match &self.0 {
            Storage::Nine(grid) => Some(grid),
            Storage::Other { .. } => None,
        }
    }

    /// The mutable form of `as_grid`, which lets the reader fill the grid in place.
    #[inline]
    pub(crate) fn as_grid_mut(&mut self) -> Option<&mut Grid> {
        match &mut self.0 {
            Storage::Nine(grid) => Some(grid),
            Storage::Other { .. } => None,
        }
    }

    /// Appends one byte for each cell to `bytes`, in the form that [`new`](Values::new) accepts.
    /// The bytes are the same as those of [`iter`](Values::iter), but this is many times faster.
    #[inline]
    pub fn write_bytes(&self, bytes: &mut Vec<u8>) {
        match &self.0 {
            Storage::Nine(grid) => {
                bytes.extend_from_slice(&grid.as_array().map(|digit| digit.map_or(0, Digit::get)));
            }
            Storage::Other { cells, .. } => bytes.extend_from_slice(cells),
        }
    }

    /// Appends the board to `text` as one line, without a line ending. The characters are the same
    /// as those of `Display`, but this is many times faster.
    #[inline(always)]
    pub fn write_line(&self, text: &mut Vec<u8>) {
        match &self.0 {
            Storage::Nine(grid) => text.extend_from_slice(&line_of(grid)),
            Storage::Other { alphabet, cells, .. } => {
                text.extend(cells.iter().map(|&value| alphabet.character(value) as u8));
            }
        }
    }
}

/// Returns the 81 ASCII characters of a grid, with `.` for a blank.
#[inline]
pub(crate) fn line_of(grid: &Grid) -> [u8; 81] {
    // In ASCII, `.` comes two places before `0`. Subtracting 2 for a blank needs fewer vector
    // instructions than choosing between two characters.
    grid.as_array().map(|digit| b'0' + digit.map_or(0, Digit::get) - 2 * u8::from(digit.is_none()))
}

impl From<Grid> for Values {
    #[inline]
    fn from(grid: Grid) -> Values {
        Values(Storage::Nine(grid))
    }
}

impl From<&Grid> for Values {
    #[inline]
    fn from(grid: &Grid) -> Values {
        Values::from(*grid)
    }
}

impl From<&Values> for Values {
    fn from(values: &Values) -> Values {
        values.clone()
    }
}

impl PartialEq for Values {
    fn eq(&self, other: &Values) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Values {}

impl Hash for Values {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.iter().for_each(|value| state.write_u8(value));
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut line = Vec::new();
        self.write_line(&mut line);
        f.pad(&String::from_utf8_lossy(&line))
    }
}

impl fmt::Debug for Values {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
