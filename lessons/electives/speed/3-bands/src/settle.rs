//! Settles a position with the rule of the six ways, in bands and in stacks, and singles in rows.

use std::sync::LazyLock;

use elective_speed_2::{Bitboards, Budget, GaveUp, Grid, solve_with, to_bitboards};

use crate::{FULL_BAND, busiest_pair, join_bands, narrow_band, split_bands, usable_triads};

const ROWS: [u32; 3] = [0o777, 0o777_000, 0o777_000_000];

/// Like `settle_bitboards`, but it finds locked candidates as well as singles.
pub fn settle_bands(boards: Bitboards) -> Option<Bitboards> {
    let mut bands = split_bands(&boards);
    // Each digit's places as they were last narrowed. A digit that has not changed is skipped.
    let mut narrowed = [None; 9];
    loop {
        let before = bands;
        for band in &mut bands {
            apply_naked_singles(band)?;
        }
        for digit in 0..9 {
            let places = [bands[0][digit], bands[1][digit], bands[2][digit]];
            if narrowed[digit].replace(places) == Some(places) {
                continue;
            }
            for (band, places) in bands.iter_mut().zip(narrow_stacks(places.map(narrow_band))) {
                let lone = lone_in_rows(places)?;
                *band = band.map(|other| other & !lone);
                band[digit] = places;
            }
        }
        if bands == before {
            return Some(join_bands(&bands));
        }
    }
}

/// Lesson 20's search, with each node settled by [`settle_bands`], guessing at [`busiest_pair`].
///
/// # Errors
///
/// [`GaveUp`] if the budget runs out first.
pub fn solve_bands(puzzle: &Grid, budget: &mut Budget) -> Result<Option<Grid>, GaveUp> {
    solve_with(settle_bands, busiest_pair, to_bitboards(puzzle), budget)
}

/// Removes each single's digit from the rest of its row. It returns `None` if a cell has no
/// candidate.
fn apply_naked_singles(band: &mut [u32; 9]) -> Option<()> {
    let (one, two) =
        band.iter().fold((0, 0), |(one, two), places| (one | places, two | (one & places)));
    for places in band {
        for row in ROWS {
            let singles = *places & row & !two;
            if singles != 0 {
                // Of two singles in one row only the first stays, which leaves an empty cell.
                *places &= !row + (1 << singles.trailing_zeros());
            }
        }
    }
    (one == FULL_BAND).then_some(())
}

/// The places that are alone in their row, or `None` if a row has none.
fn lone_in_rows(places: u32) -> Option<u32> {
    let lone = |row: u32| Some(if row & row.checked_sub(1)? == 0 { row } else { 0 });
    ROWS.into_iter().map(|row| lone(places & row)).sum()
}

/// The same rule for a stack of three boxes, where a digit needs a different column in each box.
fn narrow_stacks(places: [u32; 3]) -> [u32; 3] {
    static USABLE: LazyLock<[u32; 512]> =
        LazyLock::new(|| std::array::from_fn(|triads| usable_triads(triads) as u32));
    let columns = places.map(|band| band | (band >> 9) | (band >> 18));
    let usable = transpose(transpose(columns).map(|stack| USABLE[stack as usize]));
    // The product repeats nine columns in all three rows.
    std::array::from_fn(|band| places[band] & (usable[band] * 0o001_001_001))
}

/// Regroups 27 bits, one for each column of each box, from three bands into three stacks. Doing it
/// again turns the stacks back into bands.
fn transpose(groups: [u32; 3]) -> [u32; 3] {
    [0, 3, 6].map(|shift| (0..3).map(|from| ((groups[from] >> shift) & 0b111) << (3 * from)).sum())
}
