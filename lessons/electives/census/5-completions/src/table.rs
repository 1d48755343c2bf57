//! What is known of each class of top band, and a band's place in the table of arrangements.

use crate::{BigUint, DigitSet, Splits};

/// Top bands that have the same number of completions, since their columns differ only by a
/// relabelling, or by the order of the boxes and of the columns in each.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BandClass {
    /// The digits in each column of one of them.
    pub columns: Vec<DigitSet>,
    /// How many bands have just those columns.
    pub arrangements: u64,
    /// How many bands are in the class.
    pub bands: BigUint,
    /// In how many ways each becomes a whole grid.
    pub completions: u64,
}

/// Makes `band` standard, and reads its other splits as the digits of a number in base 280, or
/// however many splits there are. `standard_band` would make a `Vec`, 15 million times.
pub fn place_in_table(splits: &Splits, band: &[usize]) -> usize {
    let relabelling = splits.making_standard(band[0]);
    band[1..].iter().fold(0, |place, &split| place * relabelling.len() + relabelling[split])
}
