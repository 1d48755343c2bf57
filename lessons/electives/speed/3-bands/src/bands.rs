//! Bitboards, cut into three bands of 27 cells.

use std::array::from_fn;

use elective_speed_2::{Bitboards, CellSet};

/// `bands[band][digit]` holds a digit's places in three rows. Each row has nine bits, and the top
/// row has the lowest bits.
pub type Bands = [[u32; 9]; 3];

/// All 27 cells of a band. Each octal digit is a triad, and each group of three is a row.
pub const FULL_BAND: u32 = 0o777_777_777;

/// Cuts each digit's board into its top, middle and bottom band.
pub fn split_bands(boards: &Bitboards) -> Bands {
    from_fn(|band| from_fn(|digit| (boards[digit] >> (27 * band)) as u32 & FULL_BAND))
}

/// Joins the three bands of each digit into one board. It is the reverse of [`split_bands`].
pub fn join_bands(bands: &Bands) -> Bitboards {
    from_fn(|digit| (0..3).map(|band| CellSet::from(bands[band][digit]) << (27 * band)).sum())
}

/// The cells of a set of triads.
pub fn triad_cells(triads: usize) -> u32 {
    (0..9).filter(|triad| (triads >> triad) & 1 == 1).map(|triad| 0b111 << (3 * triad)).sum()
}
