//! A set of values, on a board of any size.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use super::square::LARGEST_SIDE;
use crate::DigitSet;

/// A set of values from 1 to 25, such as a cell's candidates. It is displayed as `{1,4,12}`.
///
/// Use `|` for the union of two sets, `&` for their intersection and `-` for their difference.
///
/// The course's [`DigitSet`] is only for 9 × 9 boards. You can convert a `DigitSet` to a `ValueSet`
/// with `into`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ValueSet(u32);

impl ValueSet {
    /// The set with no values.
    pub const EMPTY: ValueSet = ValueSet(0);

    /// Returns the set of all the values from 1 to `side`.
    #[inline]
    pub fn all(side: usize) -> ValueSet {
        ValueSet((1 << side.min(LARGEST_SIDE)) - 1)
    }

    /// Returns the set that contains only `value`. The set is empty if `value` is not from 1 to 25.
    #[inline]
    pub fn only(value: u8) -> ValueSet {
        let exists = (1..=LARGEST_SIDE).contains(&value.into());
        if exists { ValueSet(1 << (value - 1)) } else { ValueSet::EMPTY }
    }

    /// Returns whether the set contains `value`.
    #[inline]
    pub fn contains(self, value: u8) -> bool {
        !(self & ValueSet::only(value)).is_empty()
    }

    /// Returns a copy of the set with `value` added.
    #[must_use]
    pub fn with(self, value: u8) -> ValueSet {
        self | ValueSet::only(value)
    }

    /// Returns a copy of the set with `value` removed.
    #[must_use]
    pub fn without(self, value: u8) -> ValueSet {
        self - ValueSet::only(value)
    }

    /// Returns the number of values in the set.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Returns whether the set has no values.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns the smallest value, or `None` if the set is empty.
    #[inline]
    pub fn first(self) -> Option<u8> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as u8 + 1)
    }

    /// Returns the set's only value, or `None` if it has no values or several.
    pub fn sole(self) -> Option<u8> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    /// Converts the set to the course's [`DigitSet`]. Values above 9 are left out.
    #[inline]
    pub fn to_digits(self) -> DigitSet {
        DigitSet::from_bits(self.0 as u16 & DigitSet::ALL.bits()).unwrap_or_default()
    }

    /// Returns the set as a bit mask, in which bit 0 stands for the value 1.
    #[inline]
    pub(crate) fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub(crate) fn from_bits(bits: u32) -> ValueSet {
        ValueSet(bits)
    }
}

impl From<DigitSet> for ValueSet {
    #[inline]
    fn from(digits: DigitSet) -> ValueSet {
        ValueSet(digits.bits().into())
    }
}

impl BitOr for ValueSet {
    type Output = ValueSet;

    #[inline]
    fn bitor(self, other: ValueSet) -> ValueSet {
        ValueSet(self.0 | other.0)
    }
}

impl BitAnd for ValueSet {
    type Output = ValueSet;

    #[inline]
    fn bitand(self, other: ValueSet) -> ValueSet {
        ValueSet(self.0 & other.0)
    }
}

impl Sub for ValueSet {
    type Output = ValueSet;

    #[inline]
    fn sub(self, other: ValueSet) -> ValueSet {
        ValueSet(self.0 & !other.0)
    }
}

/// An iterator over the values of a [`ValueSet`], from the smallest to the largest.
#[derive(Clone, Debug)]
pub struct ValueSetIter(ValueSet);

impl Iterator for ValueSetIter {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let value = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(value)
    }
}

impl IntoIterator for ValueSet {
    type Item = u8;
    type IntoIter = ValueSetIter;

    #[inline]
    fn into_iter(self) -> ValueSetIter {
        ValueSetIter(self)
    }
}

impl FromIterator<u8> for ValueSet {
    fn from_iter<I: IntoIterator<Item = u8>>(values: I) -> ValueSet {
        values.into_iter().fold(ValueSet::EMPTY, ValueSet::with)
    }
}

impl fmt::Display for ValueSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let values: Vec<String> = self.into_iter().map(|value| value.to_string()).collect();
        f.pad(&format!("{{{}}}", values.join(",")))
    }
}

impl fmt::Debug for ValueSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
