use super::*;

// Checks: fill_rows, alone_in_row, keep_usable

/// The three functions work on any band.
#[test]
fn any_band_is_masked() {
    let mut dice = Dice::new();
    for rarity in [2, 4, 9].repeat(60) {
        let band = dice.bits(27, rarity) as u32;
        ask!(fill_rows(band); band);
        ask!(alone_in_row(band); band);
        ask!(keep_usable(band); band);
    }
}

// Checks: apply_singles

/// Repeated sweeps leave the same candidates as `settle_bands`.
#[test]
fn new_puzzles_settle() {
    for puzzle in samples::<Grid>("proper several impossible clashing") {
        ask!(settle_sweeps(to_bitboards(&puzzle)); puzzle);
    }
}
