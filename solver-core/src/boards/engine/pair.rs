//! Narrowing two cells to the candidates that their table allows.

use super::vector::{Vector, Word};
use crate::boards::{bit, values_in};
use crate::puzzle::ValueSet;

/// Two cells with any table.
pub struct Pair {
    pub cells: [usize; 2],
    /// The table as *blocks*. In a block, any value of the first set goes with any of the second.
    blocks: Vec<[u32; 2]>,
}

impl Pair {
    pub fn new(cells: [usize; 2], partners: &[u32]) -> Pair {
        let mut blocks = Vec::<[u32; 2]>::new();
        for (value, &seconds) in (1..).zip(partners).filter(|(_, seconds)| **seconds != 0) {
            match blocks.iter_mut().find(|block| block[1] == seconds) {
                Some(block) => block[0] |= bit(value),
                None => blocks.push([bit(value), seconds]),
            }
        }
        Pair { cells, blocks }
    }

    /// Narrows the cells. The result is not zero in the lanes that have failed.
    #[inline(always)]
    pub fn narrow<W: Word>(&self, marks: &mut [Vector<W>]) -> Vector<W> {
        let (first, second) = (marks[self.cells[0]], marks[self.cells[1]]);
        let (mut first_kept, mut second_kept) = (Vector::splat(0), Vector::splat(0));
        for &[firsts, seconds] in &self.blocks {
            let (own, other) = (first & Vector::splat(firsts), second & Vector::splat(seconds));
            first_kept = first_kept | (own & !other.is_empty());
            second_kept = second_kept | (other & !own.is_empty());
        }
        (marks[self.cells[0]], marks[self.cells[1]]) = (first_kept, second_kept);
        first_kept.is_empty()
    }
}

/// Two cells of which the first is less than the second. This table is common, and much quicker.
pub struct Less(pub [usize; 2]);

impl Less {
    pub fn is_table(partners: &[u32]) -> bool {
        let all = ValueSet::all(partners.len()).bits();
        values_in(all).zip(partners).all(|(value, &seconds)| seconds == all >> value << value)
    }

    /// Removes the values that are too small for the second cell. The result is not zero in the
    /// lanes that have failed.
    #[inline(always)]
    pub fn raise<W: Word>(&self, marks: &mut [Vector<W>]) -> Vector<W> {
        let [less, greater] = self.0;
        marks[greater] = marks[greater] & !marks[less].up_to_least();
        marks[greater].is_empty()
    }

    /// Removes the values that are too large for the first cell.
    #[inline(always)]
    pub fn lower<W: Word>(&self, marks: &mut [Vector<W>]) {
        let [less, greater] = self.0;
        marks[less] = marks[less] & marks[greater].up_to_greatest().map(|word| word >> 1);
    }
}
