//! Making puzzles to order: with a symmetry, a number of clues, a level, a rating or a technique.
//!
//! ```
//! use solver_core::compose::{Composer, Request, Symmetry};
//! use solver_core::logic::Level;
//!
//! let mut request = Request::default();
//! request.symmetry = Symmetry::HalfTurn;
//! request.level = Some(Level::Hard);
//! request.clues = Some(29);
//! let puzzle = Composer::new(request, 42)?.puzzle(0)?;
//! assert_eq!(puzzle.clue_count(), 29);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An *attempt* digs a puzzle as lesson 25 does, but blanks each cell together with its images
//! under the symmetry. Attempts are repeated until one meets the request. So a puzzle depends only
//! on the request, the seed and its index, and with an empty request it is the one that the lessons
//! generate.

mod attempt;
mod exercise;
mod request;
mod symmetry;

use std::ops::Range;

use self::attempt::{Attempt, dig};
pub use self::exercise::{Exercise, Judgement};
pub use self::request::{Impossible, Request};
pub use self::symmetry::{ParseSymmetryError, Symmetry};
use crate::engine::Engine;
use crate::lanes::Lanes;
use crate::{Budget, Cell, GaveUp, Grid, Rng};

/// Each attempt's seed is this much beyond the last: 2⁶⁴ over the golden ratio, which keeps the
/// attempts of nearby seeds apart.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// The most attempts that are dug together.
const BATCH_SIZE: u64 = 256;

/// Makes the puzzles of one request and one seed.
#[derive(Clone, Debug)]
pub struct Composer {
    request: Request,
    seed: u64,
    orbits: Vec<Vec<Cell>>,
}

impl Composer {
    /// What an attempt costs from a puzzle's budget, besides the chains that it takes to rate.
    pub const NODES_AN_ATTEMPT: u64 = 20;

    /// A composer, if the request is not plainly impossible.
    ///
    /// # Errors
    ///
    /// Why no puzzle could meet it.
    pub fn new(request: Request, seed: u64) -> Result<Composer, Impossible> {
        request.check()?;
        Ok(Composer { orbits: request.symmetry.orbits(), request, seed })
    }

    /// Whether a puzzle may take more than one attempt.
    pub fn is_choosy(&self) -> bool {
        !self.request.accepts_every_attempt()
    }

    /// Puzzle number `index`, from 0, with the default budget. [`puzzles`](Composer::puzzles) is
    /// faster for many.
    ///
    /// # Errors
    ///
    /// [`GaveUp`] if the budget runs out.
    pub fn puzzle(&self, index: u64) -> Result<Grid, GaveUp> {
        self.search(index, &mut Lanes::new(), &mut Budget::default(), &mut |_| {})
    }

    /// The puzzles at `indexes`, with a budget of `nodes` for each. All are held at once, so ask
    /// for a long run in parts.
    ///
    /// If it [is choosy](Composer::is_choosy), the list ends at the first that gives up, since the
    /// others are likely to as well. For showing progress, `tried` is called with the size of each
    /// batch of attempts that found nothing.
    pub fn puzzles(
        &self,
        indexes: Range<u64>,
        engine: &mut dyn Engine,
        nodes: u64,
        mut tried: impl FnMut(u64),
    ) -> Vec<Result<Grid, GaveUp>> {
        if self.request == Request::default() {
            return engine.generate(self.seed, indexes, nodes);
        }
        let mut puzzles = Vec::new();
        if !self.is_choosy() {
            let within_budget = Budget::new(nodes).spend(Composer::NODES_AN_ATTEMPT);
            for first in indexes.clone().step_by(BATCH_SIZE as usize) {
                let batch = (first..indexes.end).take(BATCH_SIZE as usize);
                let rngs = batch.map(|index| self.rng(index, 0));
                let attempts = dig(&self.orbits, self.request.clues, rngs, engine);
                puzzles.extend(attempts.into_iter().map(|it| Ok(within_budget.and(it)?.puzzle)));
            }
            return puzzles;
        }
        for index in indexes {
            puzzles.push(self.search(index, engine, &mut Budget::new(nodes), &mut tried));
            if puzzles.last() == Some(&Err(GaveUp)) {
                break;
            }
        }
        puzzles
    }

    fn rng(&self, index: u64, attempt: u64) -> Rng {
        Rng::new(self.seed.wrapping_add(attempt.wrapping_mul(SEED_STEP)), index)
    }

    fn search(
        &self,
        index: u64,
        engine: &mut dyn Engine,
        budget: &mut Budget,
        tried: &mut impl FnMut(u64),
    ) -> Result<Grid, GaveUp> {
        let mut done = 0;
        loop {
            // Large batches fill the lanes, but waste work on a request that is easy to meet. So
            // they start small and grow.
            let batch = (done / 2).clamp(4, BATCH_SIZE);
            let rngs = (done..done + batch).map(|attempt| self.rng(index, attempt));
            for attempt in dig(&self.orbits, self.request.clues, rngs, engine) {
                budget.spend(Composer::NODES_AN_ATTEMPT)?;
                let Attempt { puzzle, solution } = attempt?;
                if self.request.is_met_by(&puzzle, solution, budget)? {
                    return Ok(puzzle);
                }
            }
            done += batch;
            tried(batch);
        }
    }
}
