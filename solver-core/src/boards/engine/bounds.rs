//! Using a sum to narrow the least and the greatest value that each of its cells can have.

use super::vector::{Vector, Word};
use crate::boards::innies::Equation;

#[derive(Clone, Copy)]
pub struct Bounds<W> {
    least: Vector<W>,
    greatest: Vector<W>,
}

impl<W: Word> Bounds<W> {
    #[inline(always)]
    pub fn of(marks: Vector<W>) -> Bounds<W> {
        // Each bound is found by setting every bit up to the bit of that value, and then counting
        // the bits.
        let up_to_least = marks ^ (marks - Vector::splat(1));
        let mut up_to_greatest = marks;
        for shift in [1, 2, 4, 8, 16] {
            if shift < W::BITS {
                up_to_greatest = up_to_greatest.map(|word| word | (word >> shift));
            }
        }
        Bounds { least: up_to_least.map(W::ones), greatest: up_to_greatest.map(W::ones) }
    }

    /// The set of all values within the bounds. In a lane that has failed, the bounds may be any
    /// numbers.
    #[inline(always)]
    pub fn values(self) -> Vector<W> {
        let power = |word: W| 1_u32.wrapping_shl(word.into());
        let between = |least, greatest| power(greatest).wrapping_sub(power(least) >> 1);
        self.least.zip(self.greatest, |least, greatest| W::of(between(least, greatest)))
    }

    /// Tightens the bounds, so that the value is at most `rise` above the old least value, and at
    /// most `fall` below the old greatest value.
    #[inline(always)]
    fn tighten(&mut self, rise: Vector<W>, fall: Vector<W>) {
        let width = self.greatest - self.least;
        (self.least, self.greatest) =
            (self.greatest - width.zip(fall, W::min), self.least + width.zip(rise, W::min));
    }
}

/// Narrows the bounds of a sum's cells. The result is not zero in the lanes that have failed.
#[inline(always)]
pub fn narrow<W: Word>(sum: &Equation, bounds: &mut [Bounds<W>]) -> Vector<W> {
    // `rise` is how far the total is above the smallest possible sum, and `fall` is how far it is
    // below the largest possible sum.
    let mut rise = Vector::splat(sum.total.cast_unsigned());
    let mut fall = Vector::splat(0) - rise;
    for &cell in &sum.added {
        (rise, fall) = (rise - bounds[cell].least, fall + bounds[cell].greatest);
    }
    for &cell in &sum.taken {
        (rise, fall) = (rise + bounds[cell].greatest, fall - bounds[cell].least);
    }
    for &cell in &sum.added {
        bounds[cell].tighten(rise, fall);
    }
    for &cell in &sum.taken {
        bounds[cell].tighten(fall, rise);
    }
    (rise | fall).test(W::is_negative)
}
