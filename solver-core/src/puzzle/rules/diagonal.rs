//! Diagonal Sudoku: each long diagonal holds every value once.

use crate::puzzle::{Area, Group};

pub fn rising(side: usize) -> Group {
    Group::new(Area::RisingDiagonal, (0..side).map(|row| row * side + side - 1 - row))
}

pub fn falling(side: usize) -> Group {
    Group::new(Area::FallingDiagonal, (0..side).map(|row| row * side + row))
}
