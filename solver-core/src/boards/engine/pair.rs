//! Narrowing two cells to the candidates that their table allows.

use std::collections::BTreeMap;

use super::vector::{Vector, Word};
use crate::boards::{Model, bit};
use crate::puzzle::{Constraint, Relation};

/// All the tables of a board. Two common kinds of table have quicker forms.
#[derive(Default)]
pub struct Pairs {
    pub rising: Vec<Less>,
    pub apart: Vec<Apart>,
    pub others: Vec<Pair>,
}

impl Pairs {
    /// Two cells get one table, which combines every rule about them. It then rules out more.
    pub fn of(model: &Model) -> Pairs {
        let (mut pairs, mut tables) = (Pairs::default(), BTreeMap::<_, Vec<u32>>::new());
        let table = |allows: &dyn Fn(u8, u8) -> bool| -> Vec<u32> {
            let values = || 1..=model.side as u8;
            values().map(|a| values().filter(|&b| allows(a, b)).map(bit).sum()).collect()
        };
        let (less, any, different) =
            (table(&|a, b| a < b), table(&|_, _| true), table(&|a, b| a != b));
        for Constraint { cells, relation, .. } in &model.constraints {
            let (Relation::Pair(partners), &[first, second]) = (relation, &cells[..]) else {
                continue;
            };
            if *partners == less {
                pairs.rising.push(Less([first, second]));
                continue;
            }
            let start = if model.peers[first].contains(second) { &different } else { &any };
            let combined = tables.entry([first, second]).or_insert_with(|| start.clone());
            combined.iter_mut().zip(partners).for_each(|(all, own)| *all &= own);
        }
        let gaps: Vec<_> =
            (1..model.side as u8).map(|gap| table(&|a, b| a.abs_diff(b) >= gap)).collect();
        for (cells, partners) in tables {
            match gaps.iter().position(|table| *table == partners) {
                Some(index) => pairs.apart.push(Apart { cells, gap: index as u32 + 1 }),
                None => pairs.others.push(Pair::new(cells, &partners)),
            }
        }
        pairs
    }
}

/// Two cells with any table.
pub struct Pair {
    pub cells: [usize; 2],
    /// The table as *blocks*. In a block, any value of the first set goes with any of the second.
    blocks: Vec<[u32; 2]>,
}

impl Pair {
    fn new(cells: [usize; 2], partners: &[u32]) -> Pair {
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

/// Two cells whose values differ by at least `gap`.
pub struct Apart {
    pub cells: [usize; 2],
    gap: u32,
}

impl Apart {
    /// Narrows the cells. The result is not zero in the lanes that have failed.
    #[inline(always)]
    pub fn narrow<W: Word>(&self, marks: &mut [Vector<W>]) -> Vector<W> {
        let [first, second] = self.cells;
        marks[first] = marks[first] & self.partners(marks[second]);
        marks[second] = marks[second] & self.partners(marks[first]);
        marks[first].is_empty()
    }

    #[inline(always)]
    fn partners<W: Word>(&self, marks: Vector<W>) -> Vector<W> {
        let gap = self.gap % W::BITS;
        let from_least = marks | (Vector::splat(0) - marks);
        marks.up_to_greatest().zip(from_least, |below, above| (below >> gap) | (above << gap))
    }
}

/// Two cells of which the first is less than the second.
pub struct Less(pub [usize; 2]);

impl Less {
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
