use super::*;

// Checks: shuffle

/// The item for the last position is chosen first. No random number is drawn for the first
/// position.
#[test]
fn any_list_is_shuffled() {
    let mut dice = Dice::new();
    for length in 0..20 {
        let (seed, mut items) = (dice.word(), (0..length).collect::<Vec<_>>());
        let rng = &mut Rng::new(seed, 0);
        ask!({ shuffle(&mut items, rng); (items, rng.word()) }; seed, length);
    }
}
