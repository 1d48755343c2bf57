//! Keeping only the arguments that a goal needs.
//!
//! A [`Log`] takes every deduction that it can see, round after round, so it reaches a goal in as
//! few rounds as possible. Most of those deductions have nothing to do with the goal. They are left
//! out in two passes: a quick one that follows the premises backwards, and an exact one that tries
//! to reach the goal without each of the rest.

use super::argument::{Argument, Deduction, Masks};
use super::board::Board;
use super::solver::Solver;
use crate::boards::{Model, bit};
use crate::logic::{Effect, Step};

/// Says whether a board has reached the goal.
pub type Goal<'g> = &'g dyn Fn(&Board) -> bool;

/// The arguments that led from one board to another.
pub struct Log<'a> {
    start: Board,
    pub solver: Solver<'a>,
    /// The arguments of each round, each with the candidates that it was the first to remove.
    rounds: Vec<Vec<(Argument<'a>, Masks)>>,
}

impl<'a> Log<'a> {
    pub fn new(solver: Solver<'a>) -> Log<'a> {
        Log { start: solver.board.clone(), solver, rounds: Vec::new() }
    }

    /// Applies deductions that were all found on the current board, as one round.
    pub fn take(&mut self, deductions: Vec<Deduction<'a>>) {
        let (model, board, mut round) = (self.solver.model, &mut self.solver.board, Vec::new());
        for Deduction { argument, effect } in deductions {
            let marks = effect.candidates().iter().map(|&mark| (board.cell(mark), bit(mark.digit)));
            let mut lost: Masks =
                marks.filter(|&(cell, value)| board.open_marks(cell) & value != 0).collect();
            if let (Effect::Place(_), &[(cell, value)]) = (&effect, &lost[..]) {
                lost = vec![(cell, board.marks[cell])];
                lost.extend(model.peers[cell].iter().map(|peer| (peer, board.marks[peer] & value)));
            }
            if !lost.is_empty() {
                board.apply(model, &effect);
                round.push((argument, lost));
            }
        }
        self.rounds.push(round);
    }

    /// Every argument so far, in order.
    pub fn arguments(&self) -> Vec<Argument<'a>> {
        self.rounds.iter().flatten().map(|(argument, _)| argument.clone()).collect()
    }

    /// The arguments that removed any of `premises`, those that they rest on, and so on.
    pub fn needed_for(&self, premises: &Masks) -> Vec<Argument<'a>> {
        let (mut wanted, mut needed) = (vec![0; self.start.marks.len()], Vec::new());
        let mut premises = premises.clone();
        for round in self.rounds.iter().rev() {
            premises.drain(..).for_each(|(cell, values)| wanted[cell] |= values);
            for (argument, lost) in round.iter().rev() {
                if lost.iter().any(|&(cell, values)| wanted[cell] & values != 0) {
                    premises.extend(argument.premises());
                    needed.push(argument.clone());
                }
            }
        }
        needed.reverse();
        needed
    }

    /// Leaves out arguments until each of the rest is needed to reach `goal` from the start.
    pub fn shortened(&self, mut plan: Vec<Argument<'a>>, goal: Goal) -> Vec<Argument<'a>> {
        let model = self.solver.model;
        // The premises are only a quick guide, so a plan that falls short starts from everything.
        if !reaches(model, &self.start, &plan, goal) {
            plan = [self.arguments(), plan].concat();
        }
        // The later arguments are the harder ones in each round, so they are left out first.
        let mut boards = vec![self.start.clone()];
        for argument in &plan {
            let mut board = boards[boards.len() - 1].clone();
            argument.effect(model, &board).inspect(|effect| board.apply(model, effect));
            boards.push(board);
        }
        for at in (0..plan.len()).rev() {
            if reaches(model, &boards[at], &plan[at + 1..], goal) {
                plan.remove(at);
            }
        }
        plan
    }
}

/// Whether applying `plan` to `board` reaches `goal`.
pub fn reaches(model: &Model, board: &Board, plan: &[Argument], goal: Goal) -> bool {
    let mut board = board.clone();
    goal(&board)
        || plan.iter().any(|argument| {
            argument.effect(model, &board).is_some_and(|effect| {
                board.apply(model, &effect);
                goal(&board)
            })
        })
}

/// Applies `plan` to `board`, and returns a step for each argument that has an effect.
pub fn steps<'p, 'a: 'p>(
    model: &Model,
    board: &mut Board,
    plan: impl IntoIterator<Item = &'p Argument<'a>>,
) -> Vec<Step> {
    let step = |argument: &Argument| {
        let step = argument.clone().on(model, board)?.step(model, board);
        board.apply(model, &step.effect);
        Some(step)
    };
    plan.into_iter().filter_map(step).collect()
}
