use super::*;

// Checks: fill

/// The candidates of the first blank are tried in a shuffled order. Each try costs one node.
#[test]
fn any_seed_gives_the_right_grid() {
    let mut dice = Dice::new();
    for _ in 0..10 {
        let (seed, budget) = (dice.word(), &mut Budget::default());
        ask!((random_grid(&mut Rng::new(seed, 0), budget), budget.spent()); seed);
    }
}
