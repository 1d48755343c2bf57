//! The puzzles that have not yet entered a lane.

use fearless_simd::prelude::*;

use super::board::slot;
use super::job::{Exclusion, Inputs};
use super::moves::Popped;
use super::stack::Stack;
use super::transpose::push_grids;
use super::vector::*;
use crate::{Cell, DigitSet};

#[derive(Default)]
pub struct Fresh {
    /// The next few puzzles, ready to enter the lanes.
    pub stack: Stack,
    /// The numbers of all the puzzles to search. The first `loaded` of them have been pushed onto
    /// the stack.
    queue: Vec<u16>,
    loaded: usize,
}

impl Fresh {
    pub fn start(&mut self, numbers: impl Iterator<Item = usize>) {
        self.stack.clear();
        self.queue.clear();
        self.queue.extend(numbers.map(|number| number as u16));
        self.loaded = 0;
    }

    /// Keeps enough puzzles ready to fill every lane.
    #[inline(always)]
    pub fn load<S: Simd>(&mut self, simd: S, inputs: Inputs) {
        if self.stack.len >= width::<S>() || self.loaded == self.queue.len() {
            return;
        }
        let numbers = &self.queue[self.loaded..self.queue.len().min(self.loaded + width::<S>())];
        let entries = (self.stack.len..).zip(numbers.iter().map(|&number| usize::from(number)));
        self.loaded += numbers.len();
        push_grids(simd, &mut self.stack, inputs, numbers);
        let mut set =
            |entry, cell: Cell, digits| self.stack.set(slot(cell.index()), entry, to_bits(digits));
        match inputs {
            Inputs::Givens(_) | Inputs::Borrowed(_) => {}
            Inputs::Excluding(_, excluded) => {
                for (entry, number) in entries {
                    let Exclusion { cell, digit, .. } = excluded[number];
                    set(entry, cell, DigitSet::ALL.without(digit));
                }
            }
            Inputs::Marks(marks) => {
                for (entry, number) in entries {
                    Cell::all().for_each(|cell| set(entry, cell, marks[number][cell]));
                }
            }
        }
    }

    /// Pops up to `wanted` puzzles.
    #[inline(always)]
    pub fn pop(&mut self, wanted: usize) -> Popped {
        let count = self.stack.len.min(wanted);
        self.stack.len -= count;
        Popped { first: self.stack.len, which: (1 << count) - 1 }
    }
}
