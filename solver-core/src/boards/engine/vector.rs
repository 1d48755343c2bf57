//! Vectors that have one word in each lane. The operations are plain loops over arrays, which the
//! compiler vectorises.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

pub const LANES: usize = 16;

/// A set of values, or a small number that may be negative.
pub trait Word:
    Copy
    + Ord
    + Into<u32>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const BITS: u32;

    /// The low bits of `number`.
    fn of(number: u32) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn ones(self) -> Self;
    fn is_negative(self) -> bool;
}

macro_rules! word {
    ($type:ty) => {
        impl Word for $type {
            const BITS: u32 = <$type>::BITS;

            #[inline(always)]
            fn of(number: u32) -> $type {
                number as $type
            }

            #[inline(always)]
            fn plus(self, other: $type) -> $type {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: $type) -> $type {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn times(self, other: $type) -> $type {
                self.wrapping_mul(other)
            }

            #[inline(always)]
            fn ones(self) -> $type {
                self.count_ones() as $type
            }

            #[inline(always)]
            fn is_negative(self) -> bool {
                self.cast_signed() < 0
            }
        }
    };
}

word!(u16);
word!(u32);

/// One word for each lane. A test on a vector returns all ones in the lanes where the test holds,
/// and zero in the other lanes.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Vector<W>(pub [W; LANES]);

impl<W: Word> Vector<W> {
    #[inline(always)]
    pub fn splat(number: u32) -> Self {
        Vector([W::of(number); LANES])
    }

    #[inline(always)]
    pub fn zip(mut self, other: Self, each: impl Fn(W, W) -> W) -> Self {
        for lane in 0..LANES {
            self.0[lane] = each(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn map(self, each: impl Fn(W) -> W) -> Self {
        self.zip(self, |word, _| each(word))
    }

    #[inline(always)]
    pub fn test(self, holds: impl Fn(W) -> bool) -> Self {
        self.map(|word| if holds(word) { !W::of(0) } else { W::of(0) })
    }

    #[inline(always)]
    pub fn is_empty(self) -> Self {
        self.test(|word| word == W::of(0))
    }

    /// Tests whether each lane has at most one value.
    #[inline(always)]
    pub fn is_single(self) -> Self {
        (self & (self - Self::splat(1))).is_empty()
    }

    /// Returns `self` in the lanes where it is not empty, and `other` in the remaining lanes.
    #[inline(always)]
    pub fn or_else(self, other: Self) -> Self {
        self | (self.is_empty() & other)
    }

    /// Every value up to the least one.
    #[inline(always)]
    pub fn up_to_least(self) -> Self {
        self ^ (self - Self::splat(1))
    }

    /// Every value up to the greatest one.
    #[inline(always)]
    pub fn up_to_greatest(mut self) -> Self {
        for shift in [1, 2, 4, 8, 16] {
            if shift < W::BITS {
                self = self.map(|word| word | (word >> shift));
            }
        }
        self
    }

    /// Removes the values in `fixed`. A lane with a single value is left unchanged, because this
    /// cell is then the one that fixed the value.
    #[inline(always)]
    pub fn without_fixed(self, fixed: Self) -> Self {
        self & (self.is_single() | !fixed)
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.iter().fold(W::of(0), |all, &word| all | word) != W::of(0)
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> u32 {
        self.0[lane].into()
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $each:expr) => {
        impl<W: Word> $trait for Vector<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $each)
            }
        }
    };
}

operator!(BitAnd, bitand, W::bitand);
operator!(BitOr, bitor, W::bitor);
operator!(BitXor, bitxor, W::bitxor);
operator!(Add, add, W::plus);
operator!(Sub, sub, W::minus);

impl<W: Word> Not for Vector<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(W::not)
    }
}

/// The values that occur in at least one of some cells, and the values that occur in at least two.
#[derive(Clone, Copy)]
pub struct Tally<W> {
    pub once: Vector<W>,
    pub twice: Vector<W>,
}

impl<W: Word> Tally<W> {
    #[inline(always)]
    pub fn new() -> Self {
        Tally { once: Vector::splat(0), twice: Vector::splat(0) }
    }

    #[inline(always)]
    pub fn add(&mut self, values: Vector<W>) {
        self.twice = self.twice | (self.once & values);
        self.once = self.once | values;
    }

    /// Adds a cell's value, if it has only one.
    #[inline(always)]
    pub fn add_fixed(&mut self, values: Vector<W>) {
        self.add(values & values.is_single());
    }
}
