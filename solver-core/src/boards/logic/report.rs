//! Hints and explanations.

use std::fmt;

use super::position::Position;
use super::solver::Solver;
use super::step::{Effect, Step};
use crate::Budget;
use crate::boards::board::Board;
use crate::boards::model::Model;
use crate::boards::solve::SolveError;
use crate::boards::values::{Square, Values};
use crate::logic::Level;
use crate::report::Detail;

/// Help for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// A step that can be taken now.
    Step(Step),
    /// This entry is wrong.
    Mistake(Square, u8),
    /// Every cell is filled, and rightly. It is shown as `solved`.
    Solved,
    /// No technique applies. It is shown as `none`.
    NoStep,
}

impl Hint {
    /// Its words, which give away no more than `detail`.
    pub fn words(&self, detail: Detail) -> String {
        match (self, detail) {
            (Hint::Step(step), Detail::Where) => format!("Look at {}.", step.area),
            (Hint::Step(step), Detail::Technique) => {
                format!("{}: Look at {}.", step.technique.title(), step.area)
            }
            (Hint::Step(step), Detail::Step) => step.to_string(),
            (Hint::Mistake(square, value), _) => {
                format!("The {value} entered in {square} is wrong.")
            }
            (Hint::Solved, _) => "solved".to_string(),
            (Hint::NoStep, _) => "none".to_string(),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words(Detail::Step))
    }
}

/// How a person could solve a board. It is shown as numbered steps, and then its level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// The level of the hardest, or `extreme` if they stop short of the solution.
    pub level: Level,
    /// The solution, whether or not they reach it.
    pub solution: Values,
}

impl Explanation {
    /// Each step in words, after its number.
    pub fn numbered_steps(&self) -> impl Iterator<Item = String> {
        (1..).zip(&self.steps).map(|(number, step)| format!("{number:>3}. {step}"))
    }

    /// One line, such as "Level: easy."
    pub fn summary(&self) -> String {
        match self.level {
            Level::Extreme => "Level: extreme. None of the techniques applies after that.".into(),
            level => format!("Level: {level}."),
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.numbered_steps().try_for_each(|step| writeln!(f, "{step}"))?;
        f.write_str(&self.summary())
    }
}

impl Board {
    /// Every step from its clues to its solution, and its level.
    ///
    /// # Errors
    ///
    /// The reason, if there is not exactly one solution or the budget runs out.
    pub fn explain(&self, budget: &mut Budget) -> Result<Explanation, SolveError> {
        let (model, mut steps) = (Model::of(self), Vec::new());
        let solution = self.solve_on(&model, budget)?;
        let mut solver = Solver::new(&model, self.givens.clone(), self.allowed_masks());
        let level = solver.run(Level::Expert, budget, &mut |step| {
            steps.push(step);
            true
        })?;
        Ok(Explanation { steps, level: level.unwrap_or(Level::Extreme), solution })
    }

    /// The next step from its clues and entries, or else the first entry that is wrong.
    ///
    /// # Errors
    ///
    /// The reason, if there is not exactly one solution or the budget runs out.
    pub fn hint(&self, budget: &mut Budget) -> Result<Hint, SolveError> {
        Ok(self.hints_while(|_| false, budget)?.swap_remove(0))
    }

    /// The next steps up to one that fills a cell, or else every entry that is wrong.
    ///
    /// # Errors
    ///
    /// The reason, if there is not exactly one solution or the budget runs out.
    pub fn hints_to_a_value(&self, budget: &mut Budget) -> Result<Vec<Hint>, SolveError> {
        self.hints_while(|step| matches!(step.effect, Effect::Remove(_)), budget)
    }

    fn hints_while(
        &self,
        goes_on: fn(&Step) -> bool,
        budget: &mut Budget,
    ) -> Result<Vec<Hint>, SolveError> {
        let (model, filled) = (Model::of(self), self.filled());
        let solution = self.solve_on(&model, budget)?;
        let wrong = filled.filled().filter(|&(square, value)| solution[square] != value);
        let mut hints = Vec::from_iter(wrong.map(|(square, value)| Hint::Mistake(square, value)));
        if filled == solution {
            hints.push(Hint::Solved);
        } else if hints.is_empty() {
            let mut is_stuck = true;
            Solver::new(&model, filled, self.allowed_masks()).run(
                Level::Expert,
                budget,
                &mut |step| {
                    is_stuck = goes_on(&step);
                    hints.push(Hint::Step(step));
                    is_stuck
                },
            )?;
            hints.extend(is_stuck.then_some(Hint::NoStep));
        }
        Ok(hints)
    }

    /// Its clues and entries together.
    pub fn filled(&self) -> Values {
        self.givens.or(self.entries())
    }

    /// The position before each of `steps`, which are its own and start from `values`.
    /// The list ends at anything that is for another size of board.
    pub fn positions<'a>(
        &self,
        values: Values,
        steps: impl IntoIterator<Item = &'a Step>,
    ) -> Vec<Position> {
        if values.side() != self.side() {
            return Vec::new();
        }
        let is_inside = |&(square, value): &(Square, u8)| {
            square.row.max(square.column) < self.side() && (1..=self.side()).contains(&value.into())
        };
        let fits = |step: &&Step| match &step.effect {
            Effect::Place(square, value) => is_inside(&(*square, *value)),
            Effect::Remove(removed) => removed.iter().all(is_inside),
        };
        let model = Model::of(self);
        let mut position = Position::new(&model, values, self.allowed_masks());
        let take = |step: &Step| {
            let before = position.clone();
            position.apply(&model, &step.effect);
            before
        };
        steps.into_iter().take_while(fits).map(take).collect()
    }
}
