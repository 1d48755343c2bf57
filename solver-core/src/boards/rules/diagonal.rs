//! Diagonal Sudoku: each long diagonal is a house.

use crate::boards::group::{Group, Name};

pub fn rising(side: usize) -> Group {
    Group::new(Name::Fixed("the rising diagonal"), (0..side).map(|row| row * side + side - 1 - row))
}

pub fn falling(side: usize) -> Group {
    Group::new(Name::Fixed("the falling diagonal"), (0..side).map(|row| row * side + row))
}
