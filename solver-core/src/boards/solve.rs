//! Checking, solving and counting.

use super::board::Board;
use super::engine;
use super::group::Group;
use super::model::Model;
use super::values::{Square, Values, bit};
use crate::{Budget, GaveUp};

/// Some values break a rule. It is shown with the cells, as in "5 appears twice in row 1 (r1c1 and
/// r1c4)".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{words}")]
pub struct Conflict {
    words: String,
}

/// Why a board has not exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// Its clues break a rule.
    #[error(transparent)]
    Invalid(#[from] Conflict),
    /// It has none.
    #[error("the puzzle has no solution")]
    Unsolvable,
    /// It has two or more.
    #[error("the puzzle has more than one solution")]
    Multiple,
    /// The budget ran out.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

/// Why some values are not a solution of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// They are for a board with this side.
    #[error("this is a {0}x{0} grid, and the puzzle is not")]
    Size(usize),
    /// This cell was left blank.
    #[error("{0} is blank")]
    Blank(Square),
    /// This cell holds another value than the puzzle gave it.
    #[error("the clue in {0} was changed")]
    ClueChanged(Square),
    /// This cell holds a value that its pencil marks leave out.
    #[error("the value in {0} is not among its pencil marks")]
    NotAllowed(Square),
    /// They break a rule.
    #[error(transparent)]
    Conflict(#[from] Conflict),
}

impl Board {
    /// Checks its clues against its rules, with no search.
    ///
    /// # Errors
    ///
    /// The first repeat, or a full cage with the wrong sum.
    pub fn validate(&self) -> Result<(), Conflict> {
        self.groups().iter().try_for_each(|group| check(group, &self.givens))
    }

    /// Checks that `answer` is a solution, whether or not there are others.
    ///
    /// # Errors
    ///
    /// The first cell that is blank or departs from the puzzle; failing that, the first conflict.
    pub fn verify(&self, answer: &Values) -> Result<(), Flaw> {
        if answer.side() != self.side() {
            return Err(Flaw::Size(answer.side()));
        }
        for (cell, &allowed) in self.allowed_masks().iter().enumerate() {
            let square = Square::at(cell, self.side());
            match (self.givens[square], answer[square]) {
                (_, 0) => return Err(Flaw::Blank(square)),
                (0, value) if allowed & bit(value) == 0 => return Err(Flaw::NotAllowed(square)),
                (clue @ 1.., value) if clue != value => return Err(Flaw::ClueChanged(square)),
                _ => {}
            }
        }
        Ok(self.groups().iter().try_for_each(|group| check(group, answer))?)
    }

    /// Its one solution.
    ///
    /// # Errors
    ///
    /// The reason, if there is not exactly one or the budget runs out.
    pub fn solve(&self, budget: &mut Budget) -> Result<Values, SolveError> {
        self.solve_on(&Model::of(self), budget)
    }

    /// The same, for a caller that needs the model too.
    pub(super) fn solve_on(
        &self,
        model: &Model,
        budget: &mut Budget,
    ) -> Result<Values, SolveError> {
        match self.solve_any_on(model, budget)? {
            (solution, true) => Ok(solution),
            (_, false) => Err(SolveError::Multiple),
        }
    }

    /// A solution, which is the same on every run, and whether it is the only one.
    ///
    /// # Errors
    ///
    /// The reason, if there is none or the budget runs out.
    pub fn solve_any(&self, budget: &mut Budget) -> Result<(Values, bool), SolveError> {
        self.solve_any_on(&Model::of(self), budget)
    }

    fn solve_any_on(
        &self,
        model: &Model,
        budget: &mut Budget,
    ) -> Result<(Values, bool), SolveError> {
        self.validate()?;
        let mut first = None;
        let keep = &mut |solution| _ = first.get_or_insert(solution);
        let count =
            engine::search(model, &self.givens, self.allowed_masks(), None, 2, budget, keep)?;
        Ok((first.ok_or(SolveError::Unsolvable)?, count == 1))
    }

    /// How many solutions it has, counting no further than `limit`.
    ///
    /// # Errors
    ///
    /// [`GaveUp`] if the budget runs out.
    pub fn count(&self, limit: u64, budget: &mut Budget) -> Result<u64, GaveUp> {
        self.each_solution(limit, budget, &mut drop)
    }

    /// Hands `found` up to `limit` solutions, in the same order on every run, and returns how many.
    ///
    /// # Errors
    ///
    /// [`GaveUp`] if the budget runs out.
    pub fn each_solution(
        &self,
        limit: u64,
        budget: &mut Budget,
        found: &mut dyn FnMut(Values),
    ) -> Result<u64, GaveUp> {
        if self.validate().is_err() {
            return Ok(0);
        }
        engine::search(
            &Model::of(self),
            &self.givens,
            self.allowed_masks(),
            None,
            limit,
            budget,
            found,
        )
    }
}

fn check(Group { name, cells, sum }: &Group, values: &Values) -> Result<(), Conflict> {
    let value = |cell: &usize| values.cells[*cell];
    let square = |cell: &usize| Square::at(*cell, values.side());
    for (at, cell) in cells.iter().enumerate().filter(|(_, cell)| value(cell) != 0) {
        if let Some(first) = cells[..at].iter().find(|other| value(other) == value(cell)) {
            let (value, first, second) = (value(cell), square(first), square(cell));
            let words = format!("{value} appears twice in {name} ({first} and {second})");
            return Err(Conflict { words });
        }
    }
    let total: u32 = cells.iter().map(|cell| u32::from(value(cell))).sum();
    match sum {
        Some(sum) if *sum != total && cells.iter().all(|cell| value(cell) != 0) => {
            Err(Conflict { words: format!("{name} adds up to {total}, not {sum}") })
        }
        _ => Ok(()),
    }
}
