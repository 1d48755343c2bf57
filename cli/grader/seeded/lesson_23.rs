use super::*;

// Checks: shuffle

/// The last item is picked first, and the first needs no draw.
#[test]
fn any_list_is_shuffled() {
    let mut dice = Dice::new();
    for length in 0..20 {
        let (seed, mut items) = (dice.word(), Vec::from_iter(0..length));
        let rng = &mut Rng::new(seed, 0);
        ask!({ shuffle(&mut items, rng); (items, rng.word()) }; seed, length);
    }
}
