//! A number that you can compute with but cannot compare, and three ways to rotate a band.

use std::ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr, Sub};

/// A number with the bit operations, `+` and `-`. It has no `==` or `<`, so it cannot be used in
/// the condition of an `if`.
///
/// `W::from(n)` turns a `u32` into a word. On the right of `&`, a plain `u32` works too.
pub trait Word:
    Copy
    + From<u32>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitAnd<u32, Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
}

impl Word for u32 {}

/// The first cell of each row of a band.
pub const ROW_STARTS: u32 = 0o001_001_001;

/// The first cell of each triad of a band.
pub const TRIAD_STARTS: u32 = 0o111_111_111;

/// Each cell gets the bit of the cell below it. The bottom row gets the bits of the top row.
#[inline(always)]
pub fn next_row<W: Word>(band: W) -> W {
    (band >> 9) + ((band & 0o777) << 18)
}

/// Each cell gets the bit from one box to its right. The right box gets the bits of the left box.
#[inline(always)]
pub fn next_box<W: Word>(band: W) -> W {
    ((band & 0o770_770_770) >> 3) + ((band & 0o007_007_007) << 6)
}

/// Each cell gets the bit of the next cell in its triad. The last cell gets the first cell's bit.
#[inline(always)]
pub fn next_column<W: Word>(band: W) -> W {
    ((band & 0o666_666_666) >> 1) + ((band & TRIAD_STARTS) << 2)
}
