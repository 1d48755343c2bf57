//! A sweep applies every rule to the whole board once, whether that helps or not.

use elective_speed_3::{Bitboards, Budget, FULL_BAND, GaveUp, Grid};
use elective_speed_3::{busiest_pair, join_bands, solve_with, split_bands, to_bitboards};

use crate::{Word, apply_singles, keep_usable, next_column, next_row};

/// The state of a position after a sweep. In each field, 0 means no and any other value means yes.
#[derive(Clone, Copy, Debug)]
pub struct Report<W> {
    /// Whether the sweep removed a candidate.
    pub changed: W,
    /// Whether a cell has no candidate, or a digit has no place in a band.
    pub dead: W,
}

/// Applies singles and the rule of the six ways to each band, and then that rule to each stack.
#[inline(never)] // So that a profile shows it by name.
pub fn sweep<W: Word>(bands: &mut [[W; 9]; 3]) -> Report<W> {
    let before = *bands;
    for band in bands.iter_mut() {
        apply_singles(band);
        for places in band {
            *places = keep_usable(*places);
        }
    }
    for digit in 0..9 {
        keep_usable_in_stacks(bands, digit);
    }
    report(&before, bands)
}

/// Sweeps until nothing changes. The result is that of `settle_bands`.
pub fn settle_sweeps(boards: Bitboards) -> Option<Bitboards> {
    let mut bands = split_bands(&boards);
    loop {
        match sweep(&mut bands) {
            Report { dead: 1.., .. } => return None,
            Report { changed: 0, .. } => return Some(join_bands(&bands)),
            _ => {}
        }
    }
}

/// The search of `solve_bands`, with each node settled by [`settle_sweeps`].
///
/// # Errors
///
/// [`GaveUp`] if the budget runs out first.
pub fn solve_sweeps(puzzle: &Grid, budget: &mut Budget) -> Result<Option<Grid>, GaveUp> {
    solve_with(settle_sweeps, busiest_pair, to_bitboards(puzzle), budget)
}

/// A digit keeps a column of a box only if the other two boxes of the stack can put the digit in
/// the other two columns.
#[inline(always)]
fn keep_usable_in_stacks<W: Word>(bands: &mut [[W; 9]; 3], digit: usize) {
    let (mut near, mut far) = ([W::from(0); 3], [W::from(0); 3]);
    for band in 0..3 {
        let places = bands[band][digit];
        let columns = places | next_row(places | next_row(places));
        near[band] = next_column(columns);
        far[band] = next_column(near[band]);
    }
    for [band, j, k] in [[0, 1, 2], [1, 2, 0], [2, 0, 1]] {
        bands[band][digit] &= (near[j] & far[k]) | (far[j] & near[k]);
    }
}

#[inline(always)]
fn report<W: Word>(before: &[[W; 9]; 3], after: &[[W; 9]; 3]) -> Report<W> {
    const TOP_BIT: u32 = 0x8000_0000;
    let mut report = Report { changed: W::from(0), dead: W::from(0) };
    for (before, after) in before.iter().zip(after) {
        let mut empty_cells = W::from(FULL_BAND);
        for (&before, &places) in before.iter().zip(after) {
            report.changed |= before ^ places;
            // The top bit survives the subtraction only if there are no places to subtract.
            report.dead |= (W::from(TOP_BIT) - places) & TOP_BIT;
            empty_cells &= !places;
        }
        report.dead |= empty_cells;
    }
    report
}
