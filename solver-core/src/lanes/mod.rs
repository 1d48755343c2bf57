//! The fast engine, in which each SIMD lane works on a different position of the search.
//!
//! ```
//! use solver_core::engine::Engine;
//! use solver_core::lanes::Lanes;
//! use solver_core::course::Verdict;
//! use solver_core::{Budget, Grid};
//!
//! let mut engine = Lanes::new();
//! let puzzles = engine.generate(42, 0..100, Budget::DEFAULT_NODES);
//! let puzzles: Vec<Grid> = puzzles.into_iter().collect::<Result<_, _>>()?;
//! for verdict in engine.verdicts(&puzzles, Budget::DEFAULT_NODES) {
//!     assert!(matches!(verdict?, Verdict::Unique(_)));
//! }
//! # Ok::<(), solver_core::GaveUp>(())
//! ```
//!
//! This is the algorithm of lesson 20, run on many positions at once. A SIMD instruction works on a
//! vector of several numbers, and each place in the vector is called a *lane*. Here every cell is a
//! vector that has one set of candidates in each of up to 32 lanes, so one instruction performs the
//! same step in 32 positions. Every step runs whether or not it is needed, so there is no branch
//! for the processor to mispredict.
//!
//! The book's chapter "Tuning the lanes" explains the design. The source is easiest to read in this
//! order:
//!
//! | File | Purpose |
//! |---|---|
//! | `vector`, `fused`, `board` | Sets of digits in lanes, and the 81 cells |
//! | `sweep` | Propagation |
//! | `choose` | Where to branch |
//! | `stack`, `fresh`, `moves` | Positions that wait for a lane, and moving them in and out of the lanes |
//! | `transpose` | Turning grids into vectors, and solved vectors back into grids |
//! | `job`, `search` | The main loop, which uses all the files above |
//! | `dive` | A quicker loop for puzzles that have many solutions |
//! | `fill`, `dig` | Generation |
//! | `level` | Choosing the instructions at run time |

mod board;
mod choose;
mod dig;
mod dive;
mod fill;
mod fresh;
mod fused;
mod job;
mod level;
mod moves;
mod search;
mod stack;
mod sweep;
mod transpose;
mod vector;

use std::ops::Range;
use std::{fmt, slice};

pub(crate) use self::fill::random_grid;
use self::job::{Inputs, Job, MOST_PUZZLES, Run};
pub use self::level::{SimdLevel, SimdLevelError};
use crate::course::Verdict;
use crate::engine::Engine;
use crate::{Budget, CandidateGrid, GaveUp, Grid, validate};

/// The SIMD engine.
///
/// Keep one for each thread and reuse it. Give it batches of puzzles where you can, because a
/// single easy puzzle leaves most lanes idle.
///
/// The engine spends one node on each puzzle and one on each branch, and it records no
/// [notes](Budget::notes). The number of nodes that a puzzle takes depends on the SIMD level, and
/// on the other puzzles in its batch. When a batch has a large budget, the engine only estimates
/// the number of nodes, to within about one per cent of that budget.
pub struct Lanes {
    level: SimdLevel,
    search: Box<dyn Run>,
}

impl Lanes {
    /// Creates an engine that uses the fastest SIMD level that this processor supports.
    pub fn new() -> Lanes {
        let fastest = SimdLevel::available().find_map(|level| Lanes::at(level).ok());
        fastest.unwrap_or_else(|| Lanes { level: SimdLevel::Fallback, search: level::fallback() })
    }

    /// Creates an engine that uses the given SIMD level. All levels give the same answers.
    ///
    /// # Errors
    ///
    /// Returns an error if this processor does not support `level`.
    pub fn at(level: SimdLevel) -> Result<Lanes, SimdLevelError> {
        Ok(Lanes { level, search: level.start().ok_or(SimdLevelError::Unavailable(level))? })
    }

    /// Returns the SIMD level that this engine uses.
    pub fn level(&self) -> SimdLevel {
        self.level
    }

    /// Counts the solutions of each grid of candidates in `marks`. For each grid, counting stops at
    /// `limit` and the budget is `nodes`.
    ///
    /// For each solution that is counted, `found` is called with the index of the grid in `marks`,
    /// and the solution.
    pub fn each_solution_of_many(
        &mut self,
        marks: &[CandidateGrid],
        limit: u64,
        nodes: u64,
        found: &mut dyn FnMut(usize, Grid),
    ) -> Vec<Result<u64, GaveUp>> {
        let mut counts = Vec::with_capacity(marks.len());
        for marks in marks.chunks(MOST_PUZZLES) {
            let (inputs, first) = (Inputs::Marks(marks), counts.len());
            let found =
                &mut |index, solution: &[_; 81]| found(first + index, Grid::from(*solution));
            let tallies = self.search.run(Job { inputs, limit, nodes, to_report: limit, found });
            counts.extend(tallies.iter().map(|tally| tally.count()));
        }
        counts
    }

    /// Runs one puzzle, and charges its nodes to `budget`.
    fn run_one(
        &mut self,
        inputs: Inputs,
        limit: u64,
        to_report: u64,
        budget: &mut Budget,
        found: &mut dyn FnMut(Grid),
    ) -> Result<u64, GaveUp> {
        let found = &mut |_, solution: &[_; 81]| found(Grid::from(*solution));
        let tally =
            self.search.run(Job { inputs, limit, nodes: budget.left(), to_report, found })[0];
        budget.spend(tally.nodes)?;
        tally.count()
    }
}

impl Engine for Lanes {
    fn each_solution(
        &mut self,
        marks: &CandidateGrid,
        limit: u64,
        budget: &mut Budget,
        found: &mut dyn FnMut(Grid),
    ) -> Result<u64, GaveUp> {
        self.run_one(Inputs::Marks(slice::from_ref(marks)), limit, limit, budget, found)
    }

    fn count(&mut self, puzzle: &Grid, limit: u64, budget: &mut Budget) -> Result<u64, GaveUp> {
        self.run_one(Inputs::Givens(slice::from_ref(puzzle)), limit, 0, budget, &mut |_| {})
    }

    fn verdict(&mut self, puzzle: &Grid, budget: &mut Budget) -> Result<Verdict, GaveUp> {
        let (inputs, mut solution) = (Inputs::Givens(slice::from_ref(puzzle)), Grid::EMPTY);
        match self.run_one(inputs, 2, 1, budget, &mut |grid| solution = grid) {
            Ok(1) => Ok(Verdict::Unique(solution)),
            count => improper(puzzle, count),
        }
    }

    fn counts(&mut self, puzzles: &[Grid], limit: u64, nodes: u64) -> Vec<Result<u64, GaveUp>> {
        let mut counts = Vec::with_capacity(puzzles.len());
        for inputs in puzzles.chunks(MOST_PUZZLES).map(Inputs::Givens) {
            let tallies =
                self.search.run(Job { inputs, limit, nodes, to_report: 0, found: &mut |_, _| {} });
            counts.extend(tallies.iter().map(|tally| tally.count()));
        }
        counts
    }

    fn verdicts(&mut self, puzzles: &[Grid], nodes: u64) -> Vec<Result<Verdict, GaveUp>> {
        self.verdicts_of(&puzzles.iter().collect::<Vec<_>>(), nodes)
    }

    fn verdicts_of(&mut self, puzzles: &[&Grid], nodes: u64) -> Vec<Result<Verdict, GaveUp>> {
        // Unlike `vec!`, this writes only the enum tag of each element.
        let mut all: Vec<_> = puzzles.iter().map(|_| Ok(Verdict::Unsolvable)).collect();
        for (puzzles, verdicts) in puzzles.chunks(MOST_PUZZLES).zip(all.chunks_mut(MOST_PUZZLES)) {
            // Assume that the first solution is the only one. The loop below corrects the verdict
            // if the tally disagrees.
            let found = &mut |index: usize, solution: &[_; 81]| {
                verdicts[index] = Ok(Verdict::Unique(Grid::from(*solution)))
            };
            let inputs = Inputs::Borrowed(puzzles);
            let tallies = self.search.run(Job { inputs, limit: 2, nodes, to_report: 1, found });
            for ((verdict, tally), puzzle) in verdicts.iter_mut().zip(tallies).zip(puzzles) {
                if tally.count() != Ok(1) {
                    *verdict = improper(puzzle, tally.count());
                }
            }
        }
        all
    }

    fn generate(
        &mut self,
        seed: u64,
        indexes: Range<u64>,
        nodes: u64,
    ) -> Vec<Result<Grid, GaveUp>> {
        dig::generate(self.search.as_mut(), seed, indexes, nodes)
    }
}

/// The verdict on a puzzle for which the search did not find exactly one solution. The lanes cannot
/// tell conflicting clues from any other dead end. The clues are checked here, so that puzzles with
/// one solution do not pay for the check.
fn improper(puzzle: &Grid, count: Result<u64, GaveUp>) -> Result<Verdict, GaveUp> {
    if count == Ok(2) {
        return Ok(Verdict::Multiple);
    }
    validate(puzzle)
        .map_or_else(|clash| Ok(Verdict::Invalid(clash)), |()| count.map(|_| Verdict::Unsolvable))
}

impl Default for Lanes {
    fn default() -> Lanes {
        Lanes::new()
    }
}

impl fmt::Debug for Lanes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Lanes").field("level", &self.level).finish_non_exhaustive()
    }
}
