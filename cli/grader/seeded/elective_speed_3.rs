use super::*;

// Checks: triads_of, usable_triads, narrow_band

/// A triad keeps its places only if it is in a way that fits.
#[test]
fn any_band_is_narrowed() {
    let mut dice = Dice::new();
    for rarity in [2, 3, 4].repeat(60) {
        let band = dice.bits(27, rarity) as u32;
        ask!(triads_of(band); band);
        ask!(usable_triads(triads_of(band)); band);
        ask!(narrow_band(band); band);
    }
}
