//! The same deductions without branches: a mask replaces every `if`.

mod sweep;
mod word;

pub use elective_speed_3::*;
pub use sweep::{Report, settle_sweeps, solve_sweeps, sweep};
pub use word::{ROW_STARTS, TRIAD_STARTS, Word, next_box, next_column, next_row};

/// A mask with all nine cells of each row in which `band` has at least one cell.
#[inline(always)]
pub fn fill_rows<W: Word>(band: W) -> W {
    // 0o377 is eight ones. Adding it to a row's first eight cells carries a 1 into the ninth cell,
    // unless all eight are empty. That takes fewer steps than shifting and using `|`.
    let carried = (band & 0o377_377_377) + W::from(0o377_377_377);
    let rows = ((carried | band) >> 8) & ROW_STARTS;
    (rows << 9) - rows
}

/// Each cell of `band` that is the only cell of `band` in its row.
#[inline(always)]
pub fn alone_in_row<W: Word>(band: W) -> W {
    // An empty row must be left out of the subtraction, or it would borrow from the next.
    let without_lowest = band & (band - (fill_rows(band) & ROW_STARTS));
    band & !fill_rows(without_lowest)
}

/// The same result as [`narrow_band`], computed without a table.
///
/// The given [`sweep()`] calls this function, so do not call `sweep` from here.
#[inline(always)]
pub fn keep_usable<W: Word>(band: W) -> W {
    let triads = (band | (band >> 1) | (band >> 2)) & TRIAD_STARTS;
    let near = next_box(triads);
    let far = next_box(near);
    // The outer `next_row` moves both halves down by one more row.
    let usable = next_row((near & next_row(far)) | (far & next_row(near)));
    band & ((usable << 3) - usable)
}

/// Applies singles in rows to one band. `band[0]` holds the places of the digit 1, and so on.
///
/// A naked single is a cell that had exactly one candidate at the start of this call. The digits
/// are handled in order, from 1 to 9, and each digit gets both rules before the next one starts:
///
/// 1. In a row where the digit has one naked single, the digit keeps only that place. In a row
///    where it has two or more, it keeps no place.
/// 2. If the digit then has only one place in a row, the other digits lose that cell.
///
/// The given [`sweep()`] calls this function, so do not call `sweep` from here.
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
