//! The vector types that the rest of the engine uses, and the bit tricks on them.
//!
//! Every function that touches a vector must be `#[inline(always)]`, or must wrap its body in
//! `simd.vectorize`. Otherwise the function is compiled without the SIMD level's instructions, and
//! gives the same answers many times more slowly.

use fearless_simd::prelude::*;

use crate::DigitSet;

/// One 16-bit number for each lane. In most vectors, the number is a set of digits.
pub type Vector<S> = <S as Simd>::u16s;

/// A yes or no for each lane.
pub type Mask<S> = <S as Simd>::mask16s;

/// The most lanes that any level has.
pub const MOST_LANES: usize = 32;

/// A set of digits uses the top nine bits. A small positive number has none of those bits set, and
/// a small negative number has all of them set. So `count - n` can be used directly as a mask for
/// "`count` is less than `n`".
const DIGIT_SHIFT: u32 = 7;

/// All nine digits.
pub const ALL: u16 = 0x1ff << DIGIT_SHIFT;

#[inline(always)]
pub fn to_bits(set: DigitSet) -> u16 {
    set.bits() << DIGIT_SHIFT
}

/// How many lanes there are.
#[inline(always)]
pub const fn width<S: Simd>() -> usize {
    Vector::<S>::LEN
}

/// Whether counting the bits in each lane takes one instruction. Only the widest SIMD level has
/// that instruction.
#[inline(always)]
pub const fn counts_cheaply<S: Simd>() -> bool {
    width::<S>() == MOST_LANES
}

#[inline(always)]
pub fn splat<S: Simd>(simd: S, value: u16) -> Vector<S> {
    Vector::<S>::splat(simd, value)
}

/// All ones in the lanes of `mask`, and zero in the others.
#[inline(always)]
pub fn ones_where<S: Simd>(mask: Mask<S>) -> Vector<S> {
    mask.to_vector().bitcast()
}

/// Returns a mask that has all nine digits in the lanes where `set` has at most `n` digits, and no
/// digits in the other lanes.
#[inline(always)]
pub fn at_most<S: Simd>(n: u16, mut set: Vector<S>) -> Vector<S> {
    if counts_cheaply::<S>() {
        return set.count_ones() - (n + 1);
    }
    for _ in 0..n {
        set &= set - 1; // Clears the lowest digit.
    }
    ones_where::<S>(set.simd_eq(0))
}

/// The digit, from 1 to 9, of a set that has just one.
#[inline(always)]
pub fn sole_digit<S: Simd>(set: Vector<S>) -> Vector<S> {
    (set - 1).count_ones() - (DIGIT_SHIFT as u16 - 1)
}

/// Replaces each byte of `indexes` by the entry of `table` at that index. Every byte must be below
/// 16.
#[inline(always)]
pub fn look_up<S: Simd>(simd: S, table: [u8; 16], indexes: Vector<S>) -> Vector<S> {
    let table = S::u8s::block_splat(table.simd_into(simd));
    table.swizzle_dyn_within_blocks(indexes.to_bytes()).bitcast()
}

/// A rearrangement of lanes: for each lane, where its value comes from. The instructions take the
/// indexes of bytes, so each lane holds two indexes.
#[derive(Clone, Copy)]
pub struct Swizzle<S: Simd>(pub Vector<S>);

impl<S: Simd> Swizzle<S> {
    /// Adding this makes a lane take its value from one lane further on.
    pub const STEP: u16 = 0x0202;

    /// The swizzle that leaves every lane where it is.
    #[inline(always)]
    pub fn identity(simd: S) -> Self {
        const BYTES: [u16; MOST_LANES] = {
            let (mut bytes, mut lane) = ([0; MOST_LANES], 0);
            while lane < MOST_LANES {
                bytes[lane] = u16::from_ne_bytes([2 * lane as u8, 2 * lane as u8 + 1]);
                lane += 1;
            }
            bytes
        };
        Swizzle(Vector::<S>::from_slice(simd, &BYTES[..width::<S>()]))
    }

    /// The swizzle that moves lane `first`, and the lanes after it, to the front.
    #[inline(always)]
    pub fn from_lane(simd: S, first: usize) -> Self {
        Swizzle(Self::identity(simd).0 + first as u16 * Self::STEP)
    }

    /// The swizzle that gathers the lanes in `mask` at the front.
    #[inline(always)]
    pub fn compress(simd: S, mask: Mask<S>) -> Self {
        Swizzle(Self::identity(simd).0.compress(mask))
    }

    #[inline(always)]
    pub fn apply(self, vector: Vector<S>) -> Vector<S> {
        vector.swizzle_dyn(self.0.to_bytes())
    }

    /// Applies the swizzle to a vector of twice the width, made of the lanes of `first` followed by
    /// the lanes of `second`.
    #[inline(always)]
    pub fn apply_to_both(self, first: Vector<S>, second: Vector<S>) -> Vector<S> {
        first.concat_swizzle_dyn(second, self.0.to_bytes())
    }
}

/// Hides `boxes` from the optimiser, so that a loop over them is not unrolled. If the loops are
/// unrolled, the code of a round overflows the processor's cache of decoded instructions.
///
/// This also forces the calling function to align its stack frame. Without that, the vectors that
/// the loop keeps on the stack may cross cache lines, depending on the callers, and the search is
/// then much slower.
#[inline(always)]
pub fn no_unroll<T>(boxes: T) -> T {
    #[repr(align(64))]
    struct Aligned<T>(T);
    std::hint::black_box(Aligned(boxes)).0
}

/// Builds an array of three values by evaluating `$body` with `$i` set to 0, 1 and 2.
/// `array::from_fn` does the same, but its closure might not be inlined.
macro_rules! three {
    ($i:ident => $body:expr) => {
        [
            {
                let $i = 0;
                $body
            },
            {
                let $i = 1;
                $body
            },
            {
                let $i = 2;
                $body
            },
        ]
    };
}
pub(super) use three;
