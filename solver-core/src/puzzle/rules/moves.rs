//! Anti-knight and anti-king: each pair of cells that are one chess move apart forms a group.

use crate::puzzle::{Area, Group, Square};

pub fn knight(side: usize) -> Vec<Group> {
    pairs(Area::KnightsMove, &[(1, -2), (1, 2), (2, -1), (2, 1)], side)
}

/// Only the diagonal moves are needed, because the rows and columns cover a king's straight moves.
pub fn king(side: usize) -> Vec<Group> {
    pairs(Area::KingsMove, &[(1, -1), (1, 1)], side)
}

/// Returns a group for each pair of cells that are one move apart. All the `moves` lead down the
/// board, so that no pair is listed twice.
fn pairs(area: Area, moves: &[(isize, isize)], side: usize) -> Vec<Group> {
    let from = |cell: usize| {
        let ends = moves.iter().filter_map(move |&by| Square::at(cell, side).moved(by, side));
        ends.map(move |end| Group::new(area, [cell, end.index(side)]))
    };
    (0..side * side).flat_map(from).collect()
}
