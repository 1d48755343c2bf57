use super::*;

// Checks: DigitSet::only, DigitSet::contains, DigitSet::with, DigitSet::without

/// The lowest bit stands for 1.
#[test]
fn any_set_gains_and_loses_any_digit() {
    let mut dice = Dice::new();
    for _ in 0..200 {
        let (bits, digit) = (dice.below(512) as u16, dice.pick(Digit::all()));
        let set = DigitSet::from_bits(bits).unwrap();
        ask!(DigitSet::only(digit).bits(); digit);
        ask!((set.contains(digit), set.with(digit).bits(), set.without(digit).bits()); bits, digit);
    }
}

// Checks: DigitSet::len, DigitSet::first, DigitSet::sole

/// There are only 512 sets, so all are tried.
#[test]
fn every_set_is_measured() {
    for bits in 0..512 {
        ask!(DigitSet::from_bits(bits).map(|set| (set.len(), set.first(), set.sole())); bits);
    }
}
