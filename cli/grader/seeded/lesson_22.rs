use super::*;

// Checks: Rng::new

/// The stream is 54 plus the index, wrapping.
#[test]
fn any_seed_gives_its_words() {
    let mut dice = Dice::new();
    for _ in 0..20 {
        let (seed, index) = (dice.word(), dice.word() >> dice.below(64));
        ask!(Rng::new(seed, index).word(); seed, index);
    }
}

// Checks: Rng::below

/// The lowest words are thrown away, so that the rest divide evenly.
#[test]
fn any_bound_gives_its_draws() {
    let mut dice = Dice::new();
    for shift in [32, 32, 32, 33, 40, 50, 60] {
        let seed = dice.word();
        let n = std::num::NonZeroU32::MIN.saturating_add((dice.word() >> shift) as u32);
        let rng = &mut Rng::new(seed, 0);
        ask!([(); 8].map(|()| rng.below(n)); seed, n);
    }
}
