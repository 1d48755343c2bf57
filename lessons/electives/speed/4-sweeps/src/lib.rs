//! The same deductions with no question asked: every `if` becomes a mask.

mod sweep;
mod word;

pub use elective_speed_3::*;
pub use sweep::{Report, settle_sweeps, solve_sweeps, sweep};
pub use word::{ROW_STARTS, TRIAD_STARTS, Word, next_box, next_column, next_row};

/// All nine cells of each row in which `band` has a cell.
#[inline(always)]
pub fn fill_rows<W: Word>(band: W) -> W {
    // Adding eight ones to a row's first eight cells carries into the ninth, unless all are empty.
    let carried = (band & 0o377_377_377) + W::from(0o377_377_377);
    let rows = ((carried | band) >> 8) & ROW_STARTS;
    (rows << 9) - rows
}

/// The cells of `band` that are the only one in their row.
#[inline(always)]
pub fn alone_in_row<W: Word>(band: W) -> W {
    // An empty row must be left out of the subtraction, or it would borrow from the next.
    let all_but_lowest = band & (band - (fill_rows(band) & ROW_STARTS));
    band & !fill_rows(all_but_lowest)
}

/// What [`narrow_band`] returns, worked out with no table.
#[inline(always)]
pub fn keep_usable<W: Word>(band: W) -> W {
    let triads = (band | (band >> 1) | (band >> 2)) & TRIAD_STARTS;
    let near = next_box(triads);
    let far = next_box(near);
    let usable = next_row((near & next_row(far)) | (far & next_row(near)));
    band & ((usable << 3) - usable)
}

/// Applies singles to the nine digits of one band.
///
/// First it finds the cells with several candidates. Then it takes each digit in turn, from 1. A
/// row where the digit has a naked single keeps only that place, or none if it has two or more.
/// And where the digit is now alone in a row, the other digits lose that cell.
#[inline(always)]
pub fn apply_singles<W: Word>(band: &mut [W; 9]) {
    let (mut one, mut two) = (W::from(0), W::from(0));
    for &places in band.iter() {
        two |= one & places;
        one |= places;
    }
    for digit in 0..9 {
        let singles = band[digit] & !two;
        let places = band[digit] & !(fill_rows(singles) & !alone_in_row(singles));
        let lone = alone_in_row(places);
        for other in band.iter_mut() {
            *other &= !lone;
        }
        band[digit] = places;
    }
}
