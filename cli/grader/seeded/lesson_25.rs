use super::*;

// Checks: dig

/// The cells are visited in a shuffled order. Each cell is made blank, unless that would allow a
/// second solution.
#[test]
fn the_right_holes_are_dug_in_new_grids() {
    let mut dice = Dice::new();
    for grid in samples::<Grid>("full").into_iter().take(4) {
        let seed = dice.word();
        ask!(dig(&grid, &mut Rng::new(seed, 0), &mut Budget::default()); grid, seed);
    }
}

// Checks: generate

/// The same `Rng` first fills the grid, and then digs the holes.
#[test]
fn any_seed_gives_the_right_puzzle() {
    let mut dice = Dice::new();
    for index in 0..4 {
        let seed = dice.word();
        ask!(generate(seed, index, &mut Budget::default()); seed, index);
    }
}
