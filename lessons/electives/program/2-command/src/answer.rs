//! What the command has to say about each puzzle.

use crate::{Entry, Grid, SolveError, Solver};

/// A puzzle's one solution, or why there is none to give.
pub type Answer = Result<Grid, SolveError>;

/// A way to answer every entry, in order, with a budget of so many nodes for each.
pub type SolveAll<'a> = &'a dyn Fn(&[Entry], u64) -> Vec<Answer>;

/// The plainest [`SolveAll`]: one puzzle after another.
pub fn solve_each(entries: &[Entry], nodes: u64) -> Vec<Answer> {
    entries.iter().map(|entry| Solver::with_budget(nodes).solve(&entry.puzzle)).collect()
}

/// The word that stands in the output in place of a solution.
pub fn word_for(error: SolveError) -> &'static str {
    match error {
        SolveError::Invalid(_) => "invalid",
        SolveError::Unsolvable => "unsolvable",
        SolveError::Multiple => "multiple",
        SolveError::GaveUp(_) => "gave-up",
    }
}
