//! On every board, each row and each column holds every value once.

use crate::puzzle::{Area, Group};

pub fn rows(side: usize) -> impl Iterator<Item = Group> {
    (0..side).map(move |row| Group::new(Area::Row(row as u8), row * side..(row + 1) * side))
}

pub fn columns(side: usize) -> impl Iterator<Item = Group> {
    let cells = move |column| (column..side * side).step_by(side);
    (0..side).map(move |column| Group::new(Area::Column(column as u8), cells(column)))
}
