//! On every board, each row and each column is a house.

use crate::boards::group::{Group, Name};

pub fn rows(side: usize) -> impl Iterator<Item = Group> {
    (0..side).map(move |row| Group::new(Name::Numbered("row", row), row * side..(row + 1) * side))
}

pub fn columns(side: usize) -> impl Iterator<Item = Group> {
    let cells = move |column| (column..side * side).step_by(side);
    (0..side).map(move |column| Group::new(Name::Numbered("column", column), cells(column)))
}
