//! Sudoku as an exact cover problem, solved by Knuth's Algorithm X with dancing links.
//!
//! There are 729 *options*, such as "5 in r1c1", and 324 *items*, which are the requirements that a
//! solution must meet. Each cell has an item ("r1c1 gets a digit"), and so does each pair of a unit
//! and a digit ("row 1 gets a 5"). A solution is a choice of 81 options that covers every item
//! exactly once. Seen this way, naked singles and hidden singles are the same thing: an item that
//! has only one option left.
//!
//! This module uses the table, the links and the search from the course's elective track on exact
//! cover.
//!
//! ```
//! use solver_core::dlx::Dlx;
//! use solver_core::engine::Engine;
//! use solver_core::{Budget, Grid};
//!
//! assert_eq!(Dlx::new().count(&Grid::EMPTY, 50, &mut Budget::default()), Ok(50));
//! ```

use elective_cover_4::{Links, each_grid};

use crate::engine::Engine;
use crate::{Budget, CandidateGrid, GaveUp, Grid};

/// The Dancing Links engine.
///
/// It spends one node of the [`Budget`] on each puzzle, and one more on each option that it tries
/// where there is a choice.
#[derive(Clone, Debug, Default)]
pub struct Dlx {
    links: Links,
}

impl Dlx {
    /// Creates an engine. Reuse one engine for many puzzles, so that its memory is allocated only
    /// once.
    pub fn new() -> Dlx {
        Dlx::default()
    }
}

impl Engine for Dlx {
    fn each_solution(
        &mut self,
        marks: &CandidateGrid,
        limit: u64,
        budget: &mut Budget,
        found: &mut dyn FnMut(Grid),
    ) -> Result<u64, GaveUp> {
        each_grid(&mut self.links, marks, limit, budget, found)
    }
}
