//! Narrowing the cells of a cage to the candidates that some combination can use.

use std::collections::BTreeMap;

use super::vector::{Tally, Vector, Word};
use crate::boards::model::Model;
use crate::puzzle::LARGEST_SIDE;

pub struct WatchedCage<'a> {
    pub cells: &'a [usize],
    combinations: &'a [u32],
    /// The *watchers* are the cells outside the cage that see two or more of its cells. Each entry
    /// pairs a list of cage cells with the watchers that see all of the cage except those cells.
    watchers: Vec<(Vec<usize>, Vec<usize>)>,
}

impl<'a> WatchedCage<'a> {
    pub fn new(cells: &'a [usize], combinations: &'a [u32], model: &Model) -> WatchedCage<'a> {
        let mut seen = vec![0_u32; model.peers.len()];
        for (at, &cell) in cells.iter().enumerate() {
            model.peers[cell].iter().for_each(|peer| seen[peer] |= 1 << at);
        }
        cells.iter().for_each(|&cell| seen[cell] = 0);
        let mut watchers = BTreeMap::<u32, Vec<usize>>::new();
        for (cell, &seen) in seen.iter().enumerate().filter(|(_, seen)| seen.count_ones() > 1) {
            watchers.entry(seen).or_default().push(cell);
        }
        let unseen = |seen: u32| {
            let cells = cells.iter().enumerate().filter(|(at, _)| seen >> at & 1 == 0);
            cells.map(|(_, &cell)| cell).collect()
        };
        let watchers = watchers.into_iter().map(|(seen, cells)| (unseen(seen), cells)).collect();
        WatchedCage { cells, combinations, watchers }
    }

    /// Narrows the cells. The result is not zero in the lanes that have failed.
    #[inline(always)]
    pub fn narrow<W: Word>(&self, marks: &mut [Vector<W>], scratch: &mut Scratch<W>) -> Vector<W> {
        let (cells, none) = (self.cells, Vector::splat(0));
        let scratch = &mut scratch[..cells.len()];
        let (mut fixed, mut places) = (Tally::new(), Tally::new());
        for &cell in cells {
            fixed.add_fixed(marks[cell]);
        }
        for (slot, &cell) in scratch.iter_mut().zip(cells) {
            (slot.before, slot.kept) = (marks[cell].without_fixed(fixed.once), none);
            places.add(slot.before);
        }

        let (mut any_fits, mut needed) = (none, !none);
        for &combination in self.combinations {
            // For one fixed combination, the cage acts like a small house, so both naked and hidden
            // singles apply.
            let combination = Vector::splat(combination);
            let (mut flaws, mut forced) = (combination & !places.once, Tally::new());
            for slot in &mut *scratch {
                let own = slot.before & combination;
                let hidden = own & !places.twice;
                slot.trial = hidden.or_else(own);
                flaws = flaws | own.is_empty() | (hidden & !slot.trial.is_single());
                forced.add_fixed(slot.trial);
            }
            let fits = (flaws | forced.twice).is_empty();
            for slot in &mut *scratch {
                slot.kept = slot.kept | (fits & slot.trial.without_fixed(forced.once));
            }
            (any_fits, needed) = (any_fits | fits, needed & (combination | !fits));
        }
        for (slot, &cell) in scratch.iter().zip(cells) {
            marks[cell] = slot.kept;
        }

        // If the cage must contain a value, remove that value from every cell that sees all of the
        // value's places in the cage.
        for (unseen, watchers) in &self.watchers {
            let mut kept = !(needed & any_fits);
            for &cell in unseen {
                kept = kept | marks[cell];
            }
            for &cell in watchers {
                marks[cell] = marks[cell] & kept;
            }
        }
        fixed.twice | !any_fits
    }
}

/// Working space for one cage. It is reused, so that a sweep does not have to allocate or clear
/// any.
pub type Scratch<W> = [Slot<W>; LARGEST_SIDE];

/// The candidates of one cell. `before` is what the cell started with, `trial` is what the current
/// combination allows, and `kept` is what any combination has allowed so far.
#[derive(Clone, Copy)]
pub struct Slot<W> {
    before: Vector<W>,
    trial: Vector<W>,
    kept: Vector<W>,
}

pub fn scratch<W: Word>() -> Scratch<W> {
    let none = Vector::splat(0);
    [Slot { before: none, trial: none, kept: none }; LARGEST_SIDE]
}
