//! Using a sum to narrow the least and the greatest value that each of its cells can have.

use super::vector::{Vector, Word};
use crate::boards::linear::{Linear, Part};
use crate::puzzle::LARGEST_SIDE;

#[derive(Clone, Copy)]
pub struct Bounds<W> {
    least: Vector<W>,
    greatest: Vector<W>,
}

impl<W: Word> Bounds<W> {
    #[inline(always)]
    pub fn of(marks: Vector<W>) -> Bounds<W> {
        Bounds {
            least: marks.up_to_least().map(W::ones),
            greatest: marks.up_to_greatest().map(W::ones),
        }
    }

    /// The set of all values within the bounds. In a lane that has failed, the bounds may be any
    /// numbers.
    #[inline(always)]
    pub fn values(self) -> Vector<W> {
        let power = |word: W| 1_u32.wrapping_shl(word.into());
        let between =
            |least, greatest| power(greatest).wrapping_sub(1) & (power(least) >> 1).wrapping_neg();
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

/// The least and the greatest sum of a [`Part`].
#[derive(Clone, Copy)]
pub struct PartBounds<W> {
    sum: Bounds<W>,
    /// The sums that the part could have if its values could repeat.
    loose: Bounds<W>,
    /// The greatest value in the least sum, and the least value in the greatest sum.
    innermost: Bounds<W>,
}

/// Working space for one sum. It is reused, so that a sweep does not have to allocate or clear any.
pub struct Scratch<W> {
    sorted: [Bounds<W>; LARGEST_SIDE],
    parts: Vec<PartBounds<W>>,
}

impl<W: Word> Scratch<W> {
    pub fn new() -> Scratch<W> {
        Scratch { sorted: [Bounds::of(Vector::splat(1)); LARGEST_SIDE], parts: Vec::new() }
    }

    #[inline(always)]
    fn measure(&mut self, part: &Part, bounds: &[Bounds<W>]) -> PartBounds<W> {
        // Sort the least values upwards, and the greatest values downwards.
        let sorted = &mut self.sorted[..part.cells.len()];
        for (count, &cell) in part.cells.iter().enumerate() {
            let mut new = bounds[cell];
            for old in &mut sorted[..count] {
                (old.least, new.least) =
                    (old.least.zip(new.least, W::min), old.least.zip(new.least, W::max));
                (old.greatest, new.greatest) = (
                    old.greatest.zip(new.greatest, W::max),
                    old.greatest.zip(new.greatest, W::min),
                );
            }
            sorted[count] = new;
        }
        // No value repeats, so each one lies at least one further in than the one before it.
        let (one, first) = (Vector::splat(1), sorted[0]);
        let mut found = PartBounds { sum: first, loose: first, innermost: first };
        for next in &sorted[1..] {
            let PartBounds { sum, loose, innermost } = &mut found;
            innermost.least = (innermost.least + one).zip(next.least, W::max);
            innermost.greatest =
                (innermost.greatest.zip(one, W::max) - one).zip(next.greatest, W::min);
            (sum.least, sum.greatest) =
                (sum.least + innermost.least, sum.greatest + innermost.greatest);
            (loose.least, loose.greatest) =
                (loose.least + next.least, loose.greatest + next.greatest);
        }
        found
    }
}

/// Narrows the bounds of a sum's cells. The result is not zero in the lanes that have failed.
#[inline(always)]
pub fn narrow<W: Word>(
    sum: &Linear,
    bounds: &mut [Bounds<W>],
    scratch: &mut Scratch<W>,
) -> Vector<W> {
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
    scratch.parts.clear();
    for part in &sum.parts {
        let found = scratch.measure(part, bounds);
        let (Bounds { least, greatest }, weight) =
            (found.sum, Vector::splat(part.weight.cast_unsigned()));
        let (low, high) = if part.weight > 0 { (least, greatest) } else { (greatest, least) };
        (rise, fall) = (rise - low.zip(weight, W::times), fall + high.zip(weight, W::times));
        scratch.parts.push(found);
    }

    for &cell in &sum.added {
        bounds[cell].tighten(rise, fall);
    }
    for &cell in &sum.taken {
        bounds[cell].tighten(fall, rise);
    }
    for (part, PartBounds { sum, loose, innermost }) in sum.parts.iter().zip(&scratch.parts) {
        let (mut rise, mut fall) = if part.weight > 0 { (rise, fall) } else { (fall, rise) };
        if part.weight.abs() > 1 {
            let share = |room: W| W::of(room.into() / part.weight.unsigned_abs());
            (rise, fall) = (rise.map(share), fall.map(share));
        }
        let highest = innermost.least + rise;
        let lowest = innermost.greatest - innermost.greatest.zip(fall, W::min);
        for &cell in &part.cells {
            let own = &mut bounds[cell];
            own.tighten(rise + sum.least - loose.least, fall + loose.greatest - sum.greatest);
            own.least = own.least.zip(lowest, W::max);
            own.greatest = own.greatest.zip(highest, W::min);
        }
    }
    (rise | fall).test(W::is_negative)
}
