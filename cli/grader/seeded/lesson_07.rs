use super::*;

// Checks: DigitSet::only, DigitSet::contains, DigitSet::with, DigitSet::without

/// The lowest bit of a set stands for the digit 1.
#[test]
fn any_digit_can_be_added_to_or_removed_from_any_set() {
    let mut dice = Dice::new();
    for _ in 0..200 {
        let (bits, digit) = (dice.below(512) as u16, dice.pick(Digit::all()));
        let set = DigitSet::from_bits(bits).unwrap();
        ask!(DigitSet::only(digit).bits(); digit);
        ask!(set.contains(digit); bits, digit);
        ask!(set.with(digit).bits(); bits, digit);
        ask!(set.without(digit).bits(); bits, digit);
    }
}

// Checks: DigitSet::len, DigitSet::first, DigitSet::sole

/// There are only 512 sets of digits, so this check tries all of them.
#[test]
fn every_set_has_the_right_len_first_and_sole() {
    for bits in 0..512 {
        ask!(DigitSet::from_bits(bits).map(|set| set.len()); bits);
        ask!(DigitSet::from_bits(bits).map(|set| set.first()); bits);
        ask!(DigitSet::from_bits(bits).map(|set| set.sole()); bits);
    }
}
