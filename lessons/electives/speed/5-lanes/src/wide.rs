//! Eight numbers that act as one. The compiler turns these short loops into vector instructions.

use std::ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr, Sub};

use elective_speed_4::Word;

/// How many positions are swept at once.
pub const LANES: usize = 8;

/// One number for each lane. Every operator works on each lane by itself.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))] // Vector instructions work best on addresses that are multiples of 16.
pub struct Wide(pub [u32; LANES]);

/// A position in each lane: `wide[band][digit].0[lane]`. The default is all zeros.
pub type WideBands = [[Wide; 9]; 3];

impl Word for Wide {}

impl Wide {
    #[inline(always)]
    fn zip(mut self, other: Wide, operation: impl Fn(u32, u32) -> u32) -> Wide {
        for lane in 0..LANES {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl From<u32> for Wide {
    #[inline(always)]
    fn from(number: u32) -> Wide {
        Wide([number; LANES])
    }
}

/// Implements an operator, with a `Wide` or a `u32` on its right, by a function of two `u32`s.
macro_rules! operator {
    ($name:ident, $method:ident, $right:ty, $operation:expr) => {
        impl $name<$right> for Wide {
            type Output = Wide;

            #[inline(always)]
            fn $method(self, right: $right) -> Wide {
                self.zip(right.into(), $operation)
            }
        }
    };
}

operator!(BitAnd, bitand, Wide, u32::bitand);
operator!(BitAnd, bitand, u32, u32::bitand);
operator!(BitOr, bitor, Wide, u32::bitor);
operator!(BitXor, bitxor, Wide, u32::bitxor);
// A check for overflow would be an `if`, so these wrap.
operator!(Add, add, Wide, u32::wrapping_add);
operator!(Sub, sub, Wide, u32::wrapping_sub);
operator!(Shl, shl, u32, u32::wrapping_shl);
operator!(Shr, shr, u32, u32::wrapping_shr);

impl Not for Wide {
    type Output = Wide;

    #[inline(always)]
    fn not(self) -> Wide {
        self ^ Wide::from(u32::MAX)
    }
}

impl BitAndAssign for Wide {
    #[inline(always)]
    fn bitand_assign(&mut self, right: Wide) {
        *self = *self & right;
    }
}

impl BitOrAssign for Wide {
    #[inline(always)]
    fn bitor_assign(&mut self, right: Wide) {
        *self = *self | right;
    }
}
