//! A partly solved puzzle on any board, which has exactly one solution.

use std::sync::Arc;

use super::board::Board;
use super::solver::Solver;
use crate::boards::Model;
use crate::logic::{Effect, Level, Mistake, Step};
use crate::{Budget, GaveUp, Marks, Square, Sudoku, ValueSet, Values};

#[derive(Clone, Debug)]
pub struct State {
    model: Arc<Model>,
    board: Board,
}

impl State {
    pub fn new(puzzle: &Sudoku) -> State {
        let model = Arc::new(Model::of(puzzle));
        State {
            board: Board::new(&model, puzzle.givens().clone(), &puzzle.allowed().masks()),
            model,
        }
    }

    /// The position that a player has reached in the same puzzle. It must contain no mistakes.
    pub fn resumed(&self, filled: Values, marks: &Marks) -> State {
        State { board: Board::new(&self.model, filled, &marks.masks()), model: self.model.clone() }
    }

    pub fn filled(&self) -> &Values {
        &self.board.values
    }

    pub fn marks(&self) -> Marks {
        let mut marks = Marks::all(self.model.side);
        for (square, &mask) in Square::all(self.model.side).zip(&self.board.marks) {
            marks[square] = ValueSet::from_bits(mask);
        }
        marks
    }

    pub fn is_solved(&self) -> bool {
        self.board.is_solved()
    }

    /// Applies the effect of a step of this puzzle.
    pub fn apply(&mut self, effect: &Effect) {
        self.board.apply(&self.model, effect);
    }

    pub fn level(&self, budget: &mut Budget) -> Result<Level, GaveUp> {
        Ok(self.solver().level_up_to(Level::Expert, budget)?.unwrap_or(Level::Extreme))
    }

    /// Takes the easiest step repeatedly. It stops after the first step for which `is_last` returns
    /// true, or when there is no step.
    pub fn steps_until(
        &self,
        budget: &mut Budget,
        is_last: impl Fn(&Step) -> bool,
    ) -> Result<Vec<Step>, GaveUp> {
        let (mut solver, mut steps) = (self.solver(), Vec::new());
        while !steps.last().is_some_and(&is_last)
            && let Some(step) = solver.take_step(Level::Expert, budget)?
        {
            steps.push(step);
        }
        Ok(steps)
    }

    /// The steps that prove a mistake wrong. For a wrong entry, this is a trial of the entry, if
    /// the trial ends in a contradiction. Otherwise it is every step up to the one that removes or
    /// places the mistake's candidate.
    pub fn steps_against(
        &self,
        mistake: Mistake,
        budget: &mut Budget,
    ) -> Result<Vec<Step>, GaveUp> {
        let (mut solver, mut steps, mark) = (self.solver(), Vec::new(), mistake.candidate());
        let cell = mark.cell.index(self.model.side);
        if let Mistake::WrongEntry(_) = mistake
            && let Some(trial) = solver.trial(cell, mark.digit, budget)?
        {
            return Ok(vec![trial]);
        }
        while ValueSet::from_bits(solver.board.open_marks(cell)).contains(mark.digit)
            && let Some(step) = solver.take_step(Level::Expert, budget)?
        {
            steps.push(step);
        }
        Ok(steps)
    }

    fn solver(&self) -> Solver<'_> {
        Solver::on(&self.model, self.board.clone())
    }
}
