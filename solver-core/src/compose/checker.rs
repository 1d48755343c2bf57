//! Counting solutions for a local search. The cost to the budget is the same on every engine.

use crate::engine::Engine;
use crate::{Budget, GaveUp, Grid};

/// A batch costs `NODES_A_BATCH` nodes. It costs one more node for every `CHECKS_A_NODE` puzzles in
/// it, and one more for every `SOLUTIONS_A_NODE` solutions that they have.
const NODES_A_BATCH: u64 = 64;
const CHECKS_A_NODE: u64 = 8;
const SOLUTIONS_A_NODE: u64 = 128;

pub(super) struct Checker<'a> {
    pub engine: &'a mut dyn Engine,
    pub budget: &'a mut Budget,
}

impl Checker<'_> {
    /// Counts the solutions of each puzzle, up to `limit`, and charges the work to the budget.
    pub fn counts(&mut self, puzzles: &[Grid], limit: u64) -> Result<Vec<u64>, GaveUp> {
        let counts: Result<Vec<u64>, _> =
            self.engine.counts(puzzles, limit, u64::MAX).into_iter().collect();
        let solutions: u64 = counts.iter().flatten().sum();
        let work = puzzles.len() as u64 / CHECKS_A_NODE + solutions / SOLUTIONS_A_NODE;
        self.budget.spend(NODES_A_BATCH + work)?;
        counts
    }
}
