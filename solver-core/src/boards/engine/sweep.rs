//! One pass over all the rules, and the choice of a cell to guess in.
//!
//! Each failure adds weight to the cells of the rule that failed. The search guesses in the cell
//! that has the fewest candidates relative to its weight. This is Boussemart's *dom/wdeg*
//! heuristic, and it keeps the search in the hard part of the board.

use super::bounds::{self, Bounds};
use super::cage::{self, WatchedCage};
use super::group::OpenGroup;
use super::overlap::Overlap;
use super::pair::{Less, Pair};
use super::paths;
use super::vector::{Vector, Word};
use crate::boards::cell_set::CellSet;
use crate::boards::linear::Linear;
use crate::boards::model::{Cage, Model};
use crate::puzzle::{Constraint, Diagram, Group, Relation, ValueSet, Values};

/// The weights halve after this many sweeps, so that recent failures count most.
const HALF_LIFE: u64 = 1024;

/// The costs are recomputed after this many sweeps.
const REFRESH: u64 = 4;

/// The cost of one candidate in the cell with the highest weight, and the highest cost that a
/// candidate can have. Sixteen times the highest cost still fits in a word.
const LEAST_COST: u32 = 20;
const GREATEST_COST: u32 = 4000;

pub struct Sweeper<'a, W> {
    groups: Vec<OpenGroup>,
    overlaps: Vec<Overlap>,
    cages: Vec<WatchedCage<'a>>,
    sums: Vec<Linear>,
    pairs: Vec<Pair>,
    rising: Vec<Less>,
    diagrams: Vec<(&'a [usize], &'a Diagram)>,
    /// The cells that a sweep may change. `summed` lists the ones that are part of some sum.
    pub open: Vec<usize>,
    summed: Vec<usize>,
    /// The candidates of each cell, now and before this sweep.
    pub marks: Vec<Vector<W>>,
    pub before: Vec<Vector<W>>,
    bounds: Vec<Bounds<W>>,
    scratch: (cage::Scratch<W>, bounds::Scratch<W>, Vec<Vector<W>>),
    weights: Vec<u32>,
    costs: Vec<W>,
    sweeps: u64,
}

/// The result of a sweep in each lane.
pub struct Outcome<W> {
    pub has_failed: Vector<W>,
    /// How many cells have changed.
    pub changes: Vector<W>,
    pub is_full: Vector<W>,
    /// The cell to guess in.
    pub choice: Vector<W>,
}

impl<'a, W: Word> Sweeper<'a, W> {
    pub fn new(model: &'a Model, givens: &Values, start: &[u32]) -> Self {
        let is_open = |cell: &usize| givens.at(*cell) == 0;
        let open_group = |Group { cells, .. }: &Group| {
            let all = if cells.len() == model.side { ValueSet::all(model.side).bits() } else { 0 };
            let given =
                cells.iter().filter(|cell| !is_open(cell)).fold(0, |all, &cell| all | start[cell]);
            OpenGroup {
                cells: cells.iter().copied().filter(is_open).collect(),
                needed: all & !given,
            }
        };
        let cage = |cage: &'a Cage| WatchedCage::new(&cage.cells, &cage.combinations, model);
        let mut cages: Vec<_> = model.cages.iter().map(cage).collect();
        let (mut pairs, mut rising, mut diagrams) = (Vec::new(), Vec::new(), Vec::new());
        for Constraint { cells, relation, .. } in &model.constraints {
            match relation {
                Relation::Pair(table) if Less::is_table(table) => {
                    rising.push(Less([cells[0], cells[1]]))
                }
                Relation::Pair(table) => pairs.push(Pair::new([cells[0], cells[1]], table)),
                Relation::Sets(sets) => cages.push(WatchedCage::new(cells, sets, model)),
                Relation::Paths(diagram) => diagrams.push((&cells[..], diagram)),
                Relation::Sum { .. } => {}
            }
        }
        let is_cage = |group: &Group| cages.iter().any(|cage| cage.cells == group.cells);
        let groups =
            model.groups.iter().filter(|group| group.cells.len() == model.side || !is_cage(group));
        let mut groups: Vec<_> = groups.map(open_group).collect();
        groups.retain(|group| group.cells.len() > 1 || group.needed != 0);

        // Any rule but a group may remove the last candidate even from a cell that has a clue.
        let sums = Linear::all(model);
        let has_more = cages.len() + sums.len() + model.constraints.len() > 0;
        let summed = sums.iter().flat_map(|sum| &sum.cells);
        let nodes = diagrams.iter().map(|(_, diagram)| diagram.nodes).max().unwrap_or(0);
        let marks: Vec<_> = start.iter().map(|&mask| Vector::splat(mask)).collect();
        Sweeper {
            overlaps: Overlap::all(&groups),
            groups,
            open: (0..start.len()).filter(|cell| has_more || is_open(cell)).collect(),
            summed: summed.copied().collect::<CellSet>().iter().collect(),
            bounds: vec![Bounds::of(Vector::splat(1)); if has_more { start.len() } else { 0 }],
            before: marks.clone(),
            marks,
            cages,
            sums,
            pairs,
            rising,
            diagrams,
            scratch: (cage::scratch(), bounds::Scratch::new(), vec![Vector::splat(0); 2 * nodes]),
            weights: vec![1; start.len()],
            costs: vec![W::of(LEAST_COST); start.len()],
            sweeps: 0,
        }
    }

    /// Applies every rule once. The `idle` lanes are reported as failed, but they add no weight to
    /// any cell.
    #[inline(always)]
    pub fn sweep(&mut self, idle: Vector<W>) -> Outcome<W> {
        let (marks, mut failures) = (&mut self.marks[..], Failures(idle, &mut self.weights));
        for group in &self.groups {
            failures.note(group.narrow(marks), &group.cells);
        }
        for cage in &self.cages {
            failures.note(cage.narrow(marks, &mut self.scratch.0), cage.cells);
        }
        // A thermometer's pairs are in order, so one pass in each direction settles all of it.
        for less in &self.rising {
            failures.note(less.raise(marks), &less.0);
        }
        for less in self.rising.iter().rev() {
            less.lower(marks);
        }
        for pair in &self.pairs {
            failures.note(pair.narrow(marks), &pair.cells);
        }
        for &(cells, diagram) in &self.diagrams {
            failures.note(paths::narrow(cells, diagram, marks, &mut self.scratch.2), cells);
        }
        for overlap in &self.overlaps {
            overlap.narrow(marks);
        }
        for &cell in &self.summed {
            self.bounds[cell] = Bounds::of(marks[cell]);
        }
        for sum in &self.sums {
            failures.note(bounds::narrow(sum, &mut self.bounds, &mut self.scratch.1), &sum.cells);
        }
        for &cell in &self.summed {
            marks[cell] = marks[cell] & self.bounds[cell].values();
        }
        let has_failed = failures.0;
        self.sweeps += 1;
        if self.sweeps.is_multiple_of(REFRESH) {
            self.refresh_costs();
        }
        self.summarise(has_failed)
    }

    fn refresh_costs(&mut self) {
        if self.sweeps.is_multiple_of(HALF_LIFE) {
            self.weights.iter_mut().for_each(|weight| *weight = weight.div_ceil(2));
        }
        let heaviest = self.weights.iter().fold(1, |most, &weight| weight.max(most));
        for &cell in &self.open {
            self.costs[cell] =
                W::of((LEAST_COST * heaviest / self.weights[cell]).min(GREATEST_COST));
        }
    }

    #[inline(always)]
    fn summarise(&mut self, mut has_failed: Vector<W>) -> Outcome<W> {
        let (none, one) = (Vector::splat(0), Vector::splat(1));
        let (mut changes, mut cheapest, mut choice) = (none, !none, none);
        for &cell in &self.open {
            let (marks, each) = (self.marks[cell], self.costs[cell]);
            has_failed = has_failed | marks.is_empty();
            changes = changes + (one & !(marks ^ self.before[cell]).is_empty());
            self.before[cell] = marks;

            let cost =
                (marks.map(W::ones) - one).map(|count| count.times(each)) | marks.is_single();
            let least = cheapest.zip(cost, W::min);
            let stays = (least ^ cheapest).is_empty();
            (cheapest, choice) = (least, (choice & stays) | (Vector::splat(cell as u32) & !stays));
        }
        Outcome { has_failed, changes, is_full: (!cheapest).is_empty(), choice }
    }
}

/// The lanes that have failed in this sweep, and the weights of the cells.
struct Failures<'a, W>(Vector<W>, &'a mut [u32]);

impl<W: Word> Failures<'_, W> {
    /// Records the lanes in which a rule has failed. Only the first rule to fail in a lane adds
    /// weight to its cells.
    #[inline(always)]
    fn note(&mut self, flaws: Vector<W>, cells: &[usize]) {
        let fresh = !flaws.is_empty() & !self.0;
        if fresh.any() {
            let count = fresh.0.iter().filter(|&&lane| lane != W::of(0)).count() as u32;
            cells.iter().for_each(|&cell| self.1[cell] += count);
            self.0 = self.0 | fresh;
        }
    }
}
