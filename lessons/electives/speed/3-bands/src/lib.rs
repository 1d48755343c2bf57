//! A digit can be placed in the triads of a band in only six ways. One table then does the work of
//! the loops over units.

mod bands;
mod choose;
mod settle;

use std::sync::LazyLock;

pub use bands::{Bands, FULL_BAND, join_bands, split_bands, triad_cells};
pub use choose::busiest_pair;
pub use elective_speed_2::*;
pub use settle::{settle_bands, solve_bands};

/// The six ways to choose one triad in each row and in each box. Each octal digit is a row, and the
/// top row is written last. In a row, 1 is the left box, 2 the middle box and 4 the right box.
pub const WAYS: [usize; 6] = [0o421, 0o241, 0o412, 0o142, 0o214, 0o124];

/// The set of triads in which a digit has at least one place. `band` has a bit for each of the 27
/// cells, and the result has a bit for each of the nine triads.
pub fn triads_of(band: u32) -> usize {
    (0..9).map(|triad| usize::from((band >> (3 * triad)) & 0b111 != 0) << triad).sum()
}

/// The usable triads among `triads`. A triad is usable if the digit can go there and still appear
/// once in each row and once in each box of the band, using only `triads`.
///
/// [`USABLE_CELLS`] is built by calling this function, and [`narrow_band`] may read that table. Do
/// not use either of them here, or the program will never finish.
pub fn usable_triads(triads: usize) -> usize {
    WAYS.into_iter().filter(|&way| way & triads == way).fold(0, |usable, way| usable | way)
}

/// For each of the 512 sets of triads, all the cells of its usable triads.
pub static USABLE_CELLS: LazyLock<[u32; 512]> =
    LazyLock::new(|| std::array::from_fn(|triads| triad_cells(usable_triads(triads))));

/// A digit's places in a band, without the places in triads that are not usable.
///
/// The given [`settle_bands`] calls this function, so do not call `settle_bands` from here.
pub fn narrow_band(band: u32) -> u32 {
    band & USABLE_CELLS[triads_of(band)]
}
