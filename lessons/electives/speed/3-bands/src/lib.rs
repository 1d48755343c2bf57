//! A digit can cross a band in only six ways. A table of them replaces all the loops over units.

mod bands;
mod choose;
mod settle;

use std::sync::LazyLock;

pub use bands::{Bands, FULL_BAND, join_bands, split_bands, triad_cells};
pub use choose::busiest_pair;
pub use elective_speed_2::*;
pub use settle::{settle_bands, solve_bands};

/// The six ways to take one triad from each row and from each box. An octal digit is a row, with
/// the top row last, and in it 1, 2 and 4 are the left, middle and right box.
pub const WAYS: [usize; 6] = [0o421, 0o241, 0o412, 0o142, 0o214, 0o124];

/// The triads in which a digit has a place. Bit `t` stands for bits `3t` to `3t + 2` of `band`.
pub fn triads_of(band: u32) -> usize {
    (0..9).map(|triad| usize::from((band >> (3 * triad)) & 0b111 != 0) << triad).sum()
}

/// The union of the [`WAYS`] that lie wholly within `triads`.
pub fn usable_triads(triads: usize) -> usize {
    WAYS.into_iter().filter(|&way| way & triads == way).fold(0, |usable, way| usable | way)
}

/// For each of the 512 sets of triads, the cells of the usable ones.
pub static USABLE_CELLS: LazyLock<[u32; 512]> =
    LazyLock::new(|| std::array::from_fn(|triads| triad_cells(usable_triads(triads))));

/// A digit's places in a band, less those in triads that no way uses.
pub fn narrow_band(band: u32) -> u32 {
    band & USABLE_CELLS[triads_of(band)]
}
