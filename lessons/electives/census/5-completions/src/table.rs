//! The counts for a class of top band, and the index of a band in a table of arrangements.

use crate::{BigUint, DigitSet, Splits};

/// Top bands that have the same number of completions, since their columns differ only by a
/// relabelling, or by the order of the boxes and of the columns in each.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BandClass {
    /// The digits in each column of one band of the class.
    pub columns: Vec<DigitSet>,
    /// How many filled bands have exactly those columns.
    pub arrangements: u64,
    /// How many filled bands are in the class.
    pub bands: BigUint,
    /// The number of ways to finish the grid below any one of those bands.
    pub completions: u64,
}

/// The index in `splits.standard_bands()` of the standard form of `band`.
///
/// On the 9 × 9, the standard band `[0, a, b]` has the index 280 × a + b. This function does not call
/// `standard_band`, which would allocate a `Vec` in each of 15 million calls.
pub fn place_in_table(splits: &Splits, band: &[usize]) -> usize {
    let relabelling = splits.making_standard(band[0]);
    band[1..].iter().fold(0, |place, &split| place * relabelling.len() + relabelling[split])
}
