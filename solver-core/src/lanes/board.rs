//! The pencil marks of every lane at once: one vector for each cell.

use fearless_simd::prelude::*;

use super::fused::any;
use super::vector::{Vector, splat, three};

/// A box's cells, by row and then column.
pub type Cells<S> = [[Vector<S>; 3]; 3];

/// The digits that each *triad* of a box can hold. A triad is a row or a column of the box.
#[derive(Clone, Copy)]
pub struct Triads<S: Simd> {
    pub rows: [Vector<S>; 3],
    pub columns: [Vector<S>; 3],
}

impl<S: Simd> Triads<S> {
    #[inline(always)]
    pub fn of(cells: &Cells<S>) -> Self {
        let rows = three!(row => any::<S>(cells[row]));
        let columns = three!(column => any::<S>(three!(row => cells[row][column])));
        Triads { rows, columns }
    }
}

/// One of the nine boxes. (The name `Box` is taken.) The other boxes need to know only its triads.
#[derive(Clone, Copy)]
pub struct Square<S: Simd> {
    pub cells: Cells<S>,
    pub triads: Triads<S>,
}

impl<S: Simd> Square<S> {
    #[inline(always)]
    pub fn of(cells: Cells<S>) -> Self {
        Square { cells, triads: Triads::of(&cells) }
    }
}

/// The nine boxes, left to right and then down.
pub type Board<S> = [Square<S>; 9];

/// The position of a box in the [`Board`]. Unlike a number, it can index the board without a bounds
/// check.
#[derive(Clone, Copy)]
#[rustfmt::skip]
pub enum Place {
    NorthWest, North, NorthEast,
    West, Centre, East,
    SouthWest, South, SouthEast,
}

#[inline(always)]
pub fn empty<S: Simd>(simd: S) -> Board<S> {
    [Square::of([[splat(simd, 0); 3]; 3]); 9]
}

/// A cell's *slot*, which is its number when the cells are counted box by box. The lanes store the
/// cells in this order.
pub const fn slot(cell: usize) -> usize {
    let (row, column) = (cell / 9, cell % 9);
    (row / 3 * 3 + column / 3) * 9 + row % 3 * 3 + column % 3
}
