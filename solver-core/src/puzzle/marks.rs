//! Pencil marks for each cell of a board.

use std::ops::{BitAnd, Index, IndexMut};

use super::square::{LARGEST_SIDE, Square};
use super::value_set::ValueSet;
use crate::{CandidateGrid, Cell};

/// The pencil marks of a board of any size: a set of candidate values for each cell.
///
/// `marks[square]` gives the candidates of one cell. As with a slice, indexing panics for a cell
/// that the board does not have.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Marks {
    side: usize,
    cells: Vec<ValueSet>,
}

impl Marks {
    /// Creates marks that allow every value in every cell, for a board with `side` rows.
    pub fn all(side: usize) -> Marks {
        let side = side.min(LARGEST_SIDE);
        Marks { side, cells: vec![ValueSet::all(side); side * side] }
    }

    /// Returns the number of rows, which is also the number of columns and of values.
    pub fn side(&self) -> usize {
        self.side
    }

    /// Returns each cell with its candidates, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Square, ValueSet)> + Clone {
        Square::all(self.side).zip(self.cells.iter().copied())
    }

    /// Returns the cells in which at least one value is not allowed, each with its candidates.
    pub fn limited(&self) -> impl Iterator<Item = (Square, ValueSet)> + Clone {
        self.iter().filter(|&(_, values)| values != ValueSet::all(self.side))
    }

    /// Converts the marks to the course's [`CandidateGrid`]. Returns `None` unless the board is
    /// 9 × 9.
    pub fn to_grid(&self) -> Option<CandidateGrid> {
        (self.side == 9).then(|| {
            let mut grid = CandidateGrid::ALL;
            Cell::all().for_each(|cell| grid[cell] = self.cells[cell.index()].to_digits());
            grid
        })
    }

    /// Returns each cell's candidates as a bit mask, which is the form that the engine uses.
    pub(crate) fn masks(&self) -> Vec<u32> {
        self.cells.iter().map(|values| values.bits()).collect()
    }

    fn index_of(&self, square: Square) -> usize {
        assert!(square.is_on(self.side), "{square} is not on the board");
        square.index(self.side)
    }
}

impl From<&CandidateGrid> for Marks {
    fn from(grid: &CandidateGrid) -> Marks {
        Marks { side: 9, cells: Cell::all().map(|cell| grid[cell].into()).collect() }
    }
}

/// Keeps only the candidates that are in both sets of marks.
impl BitAnd<&Marks> for Marks {
    type Output = Marks;

    fn bitand(mut self, other: &Marks) -> Marks {
        self.cells.iter_mut().zip(&other.cells).for_each(|(own, &other)| *own = *own & other);
        self
    }
}

impl<S: Into<Square>> Index<S> for Marks {
    type Output = ValueSet;

    fn index(&self, square: S) -> &ValueSet {
        &self.cells[self.index_of(square.into())]
    }
}

impl<S: Into<Square>> IndexMut<S> for Marks {
    fn index_mut(&mut self, square: S) -> &mut ValueSet {
        let index = self.index_of(square.into());
        &mut self.cells[index]
    }
}
