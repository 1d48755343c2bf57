//! Counting the grids of a board that has only two bands, such as the 8 × 8 board with boxes of 4
//! rows and 2 columns.
//!
//! Each box has two columns. The box below it has the same two sets of digits in its columns, but
//! swapped. The swap does not change the number of arrangements, so the lower band has exactly as
//! many as the upper band.

use elective_census_5::{BigUint, rows_without_a_repeat};

use super::band::{Bands, Split, splits};
use crate::box_size::BoxSize;

/// Counts the grids of a board whose boxes have two columns.
pub(super) fn grids(size: BoxSize) -> BigUint {
    let (mut splits, boxes) = (splits(size), size.rows());
    // Two splits that differ only by swapping the columns give the same count, so keep one of them.
    // The first box needs only one split, because relabelling turns that into any other.
    let ways = splits.len() << (boxes - 1);
    splits.retain(|split| split[0] == 0);
    let mut bands = Bands::new(size);
    let mut sum = 0;
    for number in 0..splits.len().pow(boxes as u32 - 1) {
        let choice = |place: usize| number / splits.len().pow(place as u32) % splits.len();
        let mut band: Vec<Split> = (0..boxes).map(|place| splits[choice(place)]).collect();
        // The order of the boxes does not matter either, and sorting them makes cache hits more
        // likely.
        band.sort_unstable();
        sum += u64::from(bands.arrangements(&band)).pow(2);
    }
    rows_without_a_repeat(boxes as u8).pow(2) * ways * sum
}
