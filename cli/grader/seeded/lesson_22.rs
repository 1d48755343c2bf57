use super::*;

// Checks: Rng::new

/// The number of the stream is 54 plus the index. The addition wraps around if it overflows.
#[test]
fn any_seed_gives_the_right_random_bits() {
    let mut dice = Dice::new();
    for _ in 0..20 {
        let (seed, index) = (dice.word(), dice.word() >> dice.below(64));
        ask!(Rng::new(seed, index).word(); seed, index);
    }
}

// Checks: Rng::below

/// The lowest values of `word` are thrown away, so that every result is equally likely.
#[test]
fn any_bound_gives_the_right_random_numbers() {
    let mut dice = Dice::new();
    for shift in [32, 32, 32, 33, 40, 50, 60] {
        let seed = dice.word();
        let n = std::num::NonZeroU32::MIN.saturating_add((dice.word() >> shift) as u32);
        let rng = &mut Rng::new(seed, 0);
        ask!([(); 8].map(|()| rng.below(n)); seed, n);
    }
}
