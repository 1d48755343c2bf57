//! Anti-knight and anti-king: two cells that are one move apart are a group.

use crate::boards::group::{Group, Name};
use crate::boards::values::Square;

pub fn knight(side: usize) -> Vec<Group> {
    pairs("cells a knight's move apart", &[(1, -2), (1, 2), (2, -1), (2, 1)], side)
}

/// The rows and columns already cover a king's straight moves.
pub fn king(side: usize) -> Vec<Group> {
    pairs("cells a king's move apart", &[(1, -1), (1, 1)], side)
}

/// The moves all lead down the board, so that each pair comes once.
fn pairs(name: &'static str, moves: &[(isize, isize)], side: usize) -> Vec<Group> {
    let from = |cell: usize| {
        let ends = moves.iter().filter_map(move |&by| Square::at(cell, side).moved(by, side));
        ends.map(move |end| Group::new(Name::Fixed(name), [cell, end.index(side)]))
    };
    (0..side * side).flat_map(from).collect()
}
