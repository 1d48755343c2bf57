//! The solvers that are measured, and what they can do wrong.

use std::fmt;

use lesson_28::{Budget, GaveUp, Grid};

/// A solution or `None` for each puzzle of a batch, in order. It is `Err` if the budget ran out.
pub type Answers = Result<Vec<Option<Grid>>, GaveUp>;

/// A solver with a name. It receives a whole batch, so it can work on several puzzles at once.
pub struct Entrant<'a> {
    /// The solver's name in the results.
    pub name: &'static str,
    /// The solver. Put brackets around the field to call it:
    /// `(entrant.solve)(batch, &mut budget)`.
    pub solve: &'a dyn Fn(&[Grid], &mut Budget) -> Answers,
}

/// Solves a batch with a solver that takes one puzzle at a time, such as lesson 20's.
///
/// # Errors
///
/// [`GaveUp`] if the budget, which the puzzles share, runs out.
pub fn one_by_one(
    solver: fn(&Grid, &mut Budget) -> Result<Option<Grid>, GaveUp>,
    batch: &[Grid],
    budget: &mut Budget,
) -> Answers {
    batch.iter().map(|puzzle| solver(puzzle, budget)).collect()
}

/// Why an entrant's time does not count. Each variant holds the name of the entrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// The entrant's budget ran out.
    GaveUp(&'static str),
    /// The entrant's answer to this puzzle was wrong or missing.
    Wrong(&'static str, Grid),
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Foul::GaveUp(name) => write!(f, "{name} gave up"),
            Foul::Wrong(name, puzzle) => write!(f, "{name} is wrong about {puzzle}"),
        }
    }
}

impl std::error::Error for Foul {}
