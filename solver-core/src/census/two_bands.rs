//! Counting the grids of a board that has only two bands, such as 8 by 8 on its side.
//!
//! Each box has two columns, and the box below has the same two with their places swapped. That
//! does not change the number of arrangements, so the lower band has just as many as the upper.

use elective_census_5::{BigUint, rows_without_a_repeat};

use super::band::{Bands, Split, splits};
use crate::box_size::BoxSize;

/// The grids whose boxes have two columns.
pub(super) fn grids(size: BoxSize) -> BigUint {
    let (mut splits, boxes) = (splits(size), size.rows());
    // Of two splits that differ by a swap, one will do. Relabelling makes the first box any split.
    let ways = splits.len() << (boxes - 1);
    splits.retain(|split| split[0] == 0);
    let mut bands = Bands::new(size);
    let mut sum = 0;
    for number in 0..splits.len().pow(boxes as u32 - 1) {
        let choice = |place: usize| number / splits.len().pow(place as u32) % splits.len();
        let mut band: Vec<Split> = (0..boxes).map(|place| splits[choice(place)]).collect();
        // The order of the boxes does not matter either, and sorted bands are more often known.
        band.sort_unstable();
        sum += u64::from(bands.arrangements(&band)).pow(2);
    }
    rows_without_a_repeat(boxes as u8).pow(2) * ways * sum
}
