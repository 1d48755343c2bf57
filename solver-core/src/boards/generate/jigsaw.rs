//! Regions of any shape.
//!
//! Most random layouts have no solution, and on a large board that is slow to find out. So this
//! starts from boxes, and lets two regions trade cells that hold the same value. The solution stays one.

use crate::boards::values::{Square, Values};
use crate::{Rng, shuffle};

/// How often to trade, each time with another solution.
pub const ROUNDS: usize = 12;

/// Gives each cell, in random order, one chance to move to a region that it touches.
pub fn trade_cells(regions: &mut [Option<u8>], solution: &Values, rng: &mut Rng) {
    let (side, values) = (solution.side(), solution.as_slice());
    let mut cells = Vec::from_iter(0..regions.len());
    shuffle(&mut cells, rng);
    for cell in cells {
        for neighbour in neighbours(cell, side) {
            let (own, other) = (regions[cell], regions[neighbour]);
            let is_twin = |&it: &usize| regions[it] == other && values[it] == values[cell];
            let Some(twin) = (0..regions.len()).find(is_twin).filter(|_| own != other) else {
                continue;
            };
            regions.swap(cell, twin);
            if is_shapely(regions, cell, side) && is_shapely(regions, twin, side) {
                break;
            }
            regions.swap(cell, twin);
        }
    }
}

/// The cells that share an edge with this one.
pub fn neighbours(cell: usize, side: usize) -> impl Iterator<Item = usize> {
    let moves = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
    moves.filter_map(move |by| Some(Square::at(cell, side).moved(by, side)?.index(side)))
}

/// Whether the region of `start` is in one piece, and is not just a row or a column again.
fn is_shapely(regions: &[Option<u8>], start: usize, side: usize) -> bool {
    let (mut reached, mut next) = (vec![start], 0);
    while let Some(&cell) = reached.get(next) {
        for neighbour in neighbours(cell, side) {
            if regions[neighbour] == regions[start] && !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
        next += 1;
    }
    let leaves = |line: fn(usize, usize) -> usize| {
        reached.iter().any(|&it| line(it, side) != line(start, side))
    };
    reached.len() == side && leaves(usize::div_euclid) && leaves(usize::rem_euclid)
}
