use super::*;

// Checks: orbit, orbits

/// An orbit has every item that the moves can reach, each once.
#[test]
fn any_moves_have_their_orbits() {
    let mut dice = Dice::new();
    for _ in 0..10 {
        let (size, step) = (2 + dice.below(40), dice.below(12));
        let moves = |&item: &usize| vec![(item + step) % size, (size - item) % size];
        ask!(orbits((0..size).collect(), &moves).into_iter().map(sorted).collect::<Vec<_>>(); size, step);
    }
}

// Checks: standard_band, band_moves

/// A band is relabelled so that its first split is the standard one. Its moves come in any order.
#[test]
fn any_band_has_its_standard_form_and_its_class() {
    let (mut dice, splits) = (Dice::new(), Splits::new(Shape::Nine));
    for _ in 0..3 {
        let band = [(); 3].map(|()| dice.below(splits.count()));
        ask!(standard_band(&splits, &band); band);
        ask!(orbit(standard_band(&splits, &band), &|band| band_moves(&splits, band)).len(); band);
    }
}
