//! A stack of positions that are outside the lanes, laid out for vector loads and stores.
//!
//! It is a structure of arrays: each row holds one field of every entry. So one unaligned load or
//! store moves that field for as many neighbouring entries as there are lanes.

use fearless_simd::prelude::*;

use super::vector::{MOST_LANES, Vector, width};

/// The row that says which puzzle an entry belongs to. Rows 0 to 80 are the cells, box by box.
pub const PUZZLE: usize = 81;
/// The row that holds the branch to apply to an entry when it enters a lane. Zero means no branch.
pub const BRANCH: usize = 82;
pub const ROWS: usize = 83;

/// The length of a row. It is a constant so that the compiler can drop the bounds checks. It is an
/// odd number of cache lines so that the rows do not all compete for the same few cache sets.
const STRIDE: usize = 9 * MOST_LANES;
/// How many entries the rows hold. The rest of a row is padding, so that a whole vector can be
/// loaded at the last entry.
const CAPACITY: usize = STRIDE - MOST_LANES;

/// How many entries move to the overflow at a time, when the rows are full.
const SPILL_LEN: usize = CAPACITY / 2;

/// The distance from an entry's first field to the end of a vector loaded at its last field.
const WINDOW_LEN: usize = (ROWS - 1) * STRIDE + MOST_LANES;

pub struct Stack {
    rows: Vec<u16>,
    /// How many entries are in the rows.
    pub len: usize,
    /// The oldest entries, which no longer fit in the rows. Each spill adds one array for each row.
    overflow: Vec<[u16; SPILL_LEN]>,
}

/// A view of as many neighbouring entries as there are lanes. Entries beyond the top of the stack
/// hold stale data.
pub struct Window<'a>(&'a [u16; WINDOW_LEN]);

/// Entries that have just been pushed, and have not been written yet.
pub struct WindowMut<'a>(&'a mut [u16; WINDOW_LEN]);

impl Default for Stack {
    fn default() -> Stack {
        Stack { rows: vec![0; ROWS * STRIDE], len: 0, overflow: Vec::new() }
    }
}

impl Stack {
    pub fn clear(&mut self) {
        self.len = 0;
        self.overflow.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0 && self.overflow.is_empty()
    }

    /// Makes room for `count` entries, which the caller must then write. `count` must not exceed
    /// the number of lanes.
    #[inline(always)]
    pub fn push(&mut self, count: usize) -> WindowMut<'_> {
        if self.len + count > CAPACITY {
            self.spill();
        }
        let first = self.len;
        self.len += count;
        WindowMut(self.rows[first..].first_chunk_mut().expect("there is room"))
    }

    #[inline(always)]
    pub fn window(&self, first: usize) -> Window<'_> {
        Window(self.rows[first..].first_chunk().expect("it starts within the rows"))
    }

    /// Moves the oldest entries to the overflow.
    #[cold]
    fn spill(&mut self) {
        for row in self.rows.chunks_mut(STRIDE) {
            self.overflow.extend(row.first_chunk());
            row.copy_within(SPILL_LEN..self.len, 0);
        }
        self.len -= SPILL_LEN;
    }

    /// Brings entries back from the overflow, if the rows have too few to fill every lane.
    #[inline(always)]
    pub fn unspill(&mut self) {
        if !self.overflow.is_empty() && self.len < MOST_LANES {
            let spilled = self.overflow.drain(self.overflow.len() - ROWS..);
            for (row, spilled) in self.rows.chunks_mut(STRIDE).zip(spilled) {
                row.copy_within(..self.len, SPILL_LEN);
                row[..SPILL_LEN].copy_from_slice(&spilled);
            }
            self.len += SPILL_LEN;
        }
    }

    #[inline(always)]
    pub fn get(&self, row: usize, entry: usize) -> u16 {
        self.rows[row * STRIDE + entry]
    }

    #[inline(always)]
    pub fn set(&mut self, row: usize, entry: usize, value: u16) {
        self.rows[row * STRIDE + entry] = value;
    }
}

impl Window<'_> {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, row: usize) -> Vector<S> {
        Vector::<S>::from_slice(simd, &self.0[row * STRIDE..][..width::<S>()])
    }
}

impl WindowMut<'_> {
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, row: usize, vector: Vector<S>) {
        vector.store_slice(&mut self.0[row * STRIDE..][..width::<S>()]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stack_deeper_than_its_rows_gives_everything_back_in_order() {
        let (mut stack, depth) = (Stack::default(), 7 * 300);
        for first in (0..depth).step_by(7) {
            stack.push(7);
            for (entry, number) in (stack.len - 7..stack.len).zip(first..) {
                (0..ROWS).for_each(|row| stack.set(row, entry, number + row as u16));
            }
        }
        assert!(stack.len <= CAPACITY);
        for number in (0..depth).rev() {
            stack.unspill();
            stack.len -= 1;
            assert!((0..ROWS).all(|row| stack.get(row, stack.len) == number + row as u16));
        }
        assert!(stack.is_empty());
    }
}
