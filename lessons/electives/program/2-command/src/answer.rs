//! The answer that the command gives for each puzzle.

use crate::{Entry, Grid, SolveError, Solver};

/// The only solution of a puzzle, or the reason why the solver cannot give one.
pub type Answer = Result<Grid, SolveError>;

/// A function that returns one answer for each entry, in order. Its second argument is the number
/// of nodes that it may spend on each puzzle.
pub type SolveAll<'a> = &'a dyn Fn(&[Entry], u64) -> Vec<Answer>;

/// The simplest [`SolveAll`], which solves one puzzle after another.
pub fn solve_each(entries: &[Entry], nodes: u64) -> Vec<Answer> {
    entries.iter().map(|entry| Solver::with_budget(nodes).solve(&entry.puzzle)).collect()
}

/// The word that the command prints in place of a solution.
pub fn word_for(error: SolveError) -> &'static str {
    match error {
        SolveError::Invalid(_) => "invalid",
        SolveError::Unsolvable => "unsolvable",
        SolveError::Multiple => "multiple",
        SolveError::GaveUp(_) => "gave-up",
    }
}
