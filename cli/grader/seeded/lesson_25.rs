use super::*;

// Checks: dig

/// The cells are visited in a shuffled order, and each is blanked if it can be.
#[test]
fn new_grids_are_dug() {
    let mut dice = Dice::new();
    for grid in samples::<Grid>("full").into_iter().take(4) {
        let seed = dice.word();
        ask!(dig(&grid, &mut Rng::new(seed, 0), &mut Budget::default()); grid, seed);
    }
}

// Checks: generate

/// One generator fills, and then digs.
#[test]
fn any_seed_gives_its_puzzle() {
    let mut dice = Dice::new();
    for index in 0..4 {
        let seed = dice.word();
        ask!(generate(seed, index, &mut Budget::default()); seed, index);
    }
}
