//! Lesson 7: a set of digits in nine bits.

use fixtures::{lines, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_07::*;
use pretty_assertions::assert_eq;

/// The set of these digits, made without any function that the lesson asks for.
fn set(digits: &str) -> DigitSet {
    let bits = digits.chars().filter_map(Digit::from_char).map(|digit| 1 << digit.index()).sum();
    DigitSet::from_bits(bits).unwrap()
}

// Checks: DigitSet::only

/// Bits are counted from 0 and digits from 1, so digit d is bit d − 1, and no other bit is set.
#[test]
fn the_lowest_bit_stands_for_1() {
    let bits = |digit| format!("{digit} is {:09b}", DigitSet::only(digit).bits());
    assert_snapshot!("one_bit_each", lines(Digit::all().map(bits)));
}

// Checks: DigitSet::contains

/// Printing asks `contains` about each digit. A digit is a member if its bit is set, whichever bit
/// that is, and whatever the others are. So `contains` cannot print the set.
#[test]
fn a_set_contains_its_members_and_no_others() {
    assert_eq!(set("149").to_string(), "{1,4,9}");
    assert_eq!(DigitSet::ALL.to_string(), "{1,2,3,4,5,6,7,8,9}");
    assert_eq!(format!("{:?}", DigitSet::EMPTY), "{}");
}

// Checks: DigitSet::with

/// `with` sets the digit's bit and keeps the rest. The given `collect` calls `with`, so `with`
/// cannot use `collect`.
#[test]
fn adding_a_digit_puts_it_in_the_set() {
    assert_eq!(set("4").with(parse("5")), set("45"), "{{4}} with 5");
    let collected: DigitSet = ["9", "1"].map(parse::<Digit>).into_iter().collect();
    assert_eq!(collected, set("19"), "the empty set with 9, and then with 1");
}

/// A bit that is set already stays set.
#[test]
fn adding_a_digit_that_is_present_changes_nothing() {
    assert_eq!(set("45").with(parse("5")), set("45"), "{{4,5}} with 5");
}

// Checks: DigitSet::without

/// `without` clears the digit's bit and keeps the rest. The given `for` loop and `into_iter` call
/// `without`, so `without` cannot use them.
#[test]
fn removing_a_digit_takes_it_out_of_the_set() {
    assert_eq!(set("459").without(parse("5")), set("49"), "{{4,5,9}} without 5");
}

/// A bit that is clear already stays clear.
#[test]
fn removing_a_digit_that_is_absent_changes_nothing() {
    assert_eq!(set("45").without(parse("6")), set("45"), "{{4,5}} without 6");
    assert_eq!(DigitSet::EMPTY.without(parse("1")), DigitSet::EMPTY, "{{}} without 1");
}

// Checks: DigitSet::len

/// Each of the nine bits that is set counts as one member.
#[test]
fn the_size_is_the_number_of_members() {
    for (digits, size) in [(set(""), 0), (set("9"), 1), (set("4578"), 4), (DigitSet::ALL, 9)] {
        assert_eq!(digits.len(), size, "the size of {digits}");
    }
}

// Checks: DigitSet::first

/// The lowest bit that is set gives the first member, and bit 0 stands for the digit 1. With no bit
/// set, the answer is `None`. The given `for` loop and `into_iter` call `first`, so `first` cannot
/// use them.
#[test]
fn the_first_member_is_the_lowest_and_the_empty_set_has_none() {
    assert_eq!(set("19").first(), Digit::new(1), "the first of {{1,9}}");
    assert_eq!(set("9").first(), Digit::new(9), "the first of {{9}}");
    assert_eq!(DigitSet::EMPTY.first(), None, "the first of {{}}");
}

// Checks: DigitSet::first, DigitSet::without

/// A `for` loop over a set takes your `first`, removes it with your `without`, and repeats.
#[test]
fn members_come_out_ascending() {
    let members: Vec<u8> = set("8457").into_iter().take(10).map(Digit::get).collect();
    assert_eq!(members, [4, 5, 7, 8]);
}

// Checks: DigitSet::sole

/// A sole member is the only one. A set with several has none, and neither has the empty set.
#[test]
fn only_a_set_of_one_has_a_sole_member() {
    for digit in Digit::all() {
        assert_eq!(DigitSet::only(digit).sole(), Some(digit), "the sole member of {{{digit}}}");
    }
    assert_eq!(set("45").sole(), None, "the sole member of {{4,5}}");
    assert_eq!(DigitSet::EMPTY.sole(), None, "the sole member of {{}}");
}

// Checks: what is given

#[test]
fn operators_combine_whole_sets() {
    let (a, b) = (set("123"), set("34"));
    assert_eq!([a | b, a & b, a - b], [set("1234"), set("3"), set("12")]);
    assert_eq!([a, a - a].map(DigitSet::is_empty), [false, true]);
}

#[test]
fn a_set_has_no_tenth_bit() {
    assert_eq!(DigitSet::from_bits(0b01_1111_1111), Some(DigitSet::ALL));
    assert_eq!(DigitSet::from_bits(0b10_0000_0000), None);
}
