//! A number that can be worked on but not asked about, and three ways to turn a band round.

use std::ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr, Sub};

/// The bit operations, `+` and `-`, but no `==` or `<`: there is nothing to put in an `if`.
///
/// `W::from(n)` makes a word of a number, and `word & n` needs no such step.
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

/// Each cell shows what is in the row below it. The bottom row shows the top one.
#[inline(always)]
pub fn next_row<W: Word>(band: W) -> W {
    (band >> 9) + ((band & 0o777) << 18)
}

/// Each cell shows what is one box to its right. The right box shows the left one.
#[inline(always)]
pub fn next_box<W: Word>(band: W) -> W {
    ((band & 0o770_770_770) >> 3) + ((band & 0o007_007_007) << 6)
}

/// Each cell shows what is to its right within its triad. The last cell shows the first.
#[inline(always)]
pub fn next_column<W: Word>(band: W) -> W {
    ((band & 0o666_666_666) >> 1) + ((band & TRIAD_STARTS) << 2)
}
