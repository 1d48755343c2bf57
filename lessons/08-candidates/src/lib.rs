//! Every digit is a candidate for a blank cell, unless a peer already holds it.

pub use lesson_07::*;

/// What `cell` may hold, judging only by its peers. For a filled cell that is just its digit.
pub fn candidates(grid: &Grid, cell: Cell) -> DigitSet {
    if let Some(digit) = grid[cell] {
        return DigitSet::only(digit);
    }
    let taken: DigitSet = peers(cell).filter_map(|peer| grid[peer]).collect();
    DigitSet::ALL - taken
}
