//! Generating the regions of a jigsaw.
//!
//! Most random layouts have no solution, and on a large board it is slow to find that out. So this
//! starts from boxes and a solution, and lets two regions trade cells that hold the same value.
//! After such a trade, the solution is still valid.

use crate::{Rng, Square, Values, shuffle};

/// The number of rounds of trading. Each round uses a different solution.
pub const ROUNDS: usize = 12;

/// Gives each cell, in random order, one chance to move to a region that it touches.
pub fn trade_cells(regions: &mut [Option<u8>], solution: &Values, rng: &mut Rng) {
    let (side, values) = (solution.side(), solution.iter().collect::<Vec<u8>>());
    let mut cells: Vec<_> = (0..regions.len()).collect();
    shuffle(&mut cells, rng);
    for cell in cells {
        for neighbour in neighbours(cell, side) {
            let (own, other) = (regions[cell], regions[neighbour]);
            let is_twin = |&twin: &usize| regions[twin] == other && values[twin] == values[cell];
            let Some(twin) = (0..regions.len()).find(is_twin).filter(|_| own != other) else {
                continue;
            };
            regions.swap(cell, twin);
            if is_valid_region(regions, cell, side) && is_valid_region(regions, twin, side) {
                break;
            }
            regions.swap(cell, twin);
        }
    }
}

/// Returns the cells that share an edge with `cell`.
pub fn neighbours(cell: usize, side: usize) -> impl Iterator<Item = usize> {
    Square::at(cell, side).neighbours(side).map(move |neighbour| neighbour.index(side))
}

/// Returns whether the region of `cell` is in one piece, and is not simply a row or a column.
fn is_valid_region(regions: &[Option<u8>], cell: usize, side: usize) -> bool {
    let in_region = Square::all(side).filter(|square| regions[square.index(side)] == regions[cell]);
    let squares: Vec<Square> = in_region.collect();
    let leaves =
        |line: fn(Square) -> usize| squares.iter().any(|&other| line(other) != line(squares[0]));
    Square::are_connected(&squares) && leaves(Square::row) && leaves(Square::column)
}
