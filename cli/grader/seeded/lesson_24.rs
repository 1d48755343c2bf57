use super::*;

// Checks: fill

/// The first blank's candidates are tried in a shuffled order, for a node each.
#[test]
fn any_seed_gives_its_grid() {
    let mut dice = Dice::new();
    for _ in 0..10 {
        let (seed, budget) = (dice.word(), &mut Budget::default());
        ask!((random_grid(&mut Rng::new(seed, 0), budget), budget.spent()); seed);
    }
}
