//! Finding the easiest step.

use std::rc::Rc;

use super::argument::{Argument, Deduction};
use super::board::Board;
use super::clues::{self, Clue};
use super::{locked, sets, singles};
use crate::boards::{Model, values_in};
use crate::logic::{Level, Sum};
use crate::{Budget, GaveUp, Sudoku};

/// Looking for a step costs one node for every this many cells on the board.
const CELLS_PER_NODE: usize = 64;

#[derive(Clone)]
pub struct Solver<'a> {
    pub(super) model: &'a Model,
    pub(super) board: Board,
    /// For each cage, how many candidates it had the last time that it gave no step. The cage is
    /// skipped until that number changes.
    exhausted: Vec<u32>,
    clues: Rc<[Rc<Clue<'a>>]>,
    /// The same as `exhausted`, for each clue.
    exhausted_clues: Vec<u32>,
}

impl<'a> Solver<'a> {
    /// A solver at the start of `puzzle`, whose rules `model` was made from.
    pub fn new(model: &'a Model, puzzle: &Sudoku) -> Solver<'a> {
        Solver::on(model, Board::new(model, puzzle.givens().clone(), &puzzle.allowed().masks()))
    }

    pub(super) fn on(model: &'a Model, board: Board) -> Solver<'a> {
        let clues: Rc<[_]> = clues::of(model).into();
        let [exhausted, exhausted_clues] =
            [model.cages.len(), clues.len()].map(|count| vec![u32::MAX; count]);
        Solver { model, board, exhausted, clues, exhausted_clues }
    }

    /// Solves the board with steps no harder than `ceiling`, and returns the level of the hardest
    /// one. Returns `None` if such steps are not enough.
    pub fn level_up_to(
        mut self,
        ceiling: Level,
        budget: &mut Budget,
    ) -> Result<Option<Level>, GaveUp> {
        let mut hardest = Level::Beginner;
        while !self.board.is_solved() {
            let (level, effect) = match self.easiest(ceiling, budget)? {
                Some((level, deduction)) => (level, Some(deduction.effect)),
                None if ceiling >= Level::Expert => (Level::Expert, self.quickest_trial(budget)?),
                None => return Ok(None),
            };
            let Some(effect) = effect else { return Ok(None) };
            self.board.apply(self.model, &effect);
            hardest = hardest.max(level);
        }
        Ok(Some(hardest))
    }

    /// Pays for one look at the whole board.
    pub(super) fn spend(&self, budget: &mut Budget) -> Result<(), GaveUp> {
        budget.spend(self.board.marks.len().div_ceil(CELLS_PER_NODE) as u64)
    }

    /// The easiest deduction that is no harder than `ceiling`, and its level.
    pub(super) fn easiest(
        &mut self,
        ceiling: Level,
        budget: &mut Budget,
    ) -> Result<Option<(Level, Deduction<'a>)>, GaveUp> {
        self.spend(budget)?;
        let mut first = None;
        Level::all().take_while(|&level| level <= ceiling).any(|level| {
            self.any_at(level, &mut |deduction| {
                first = Some((level, deduction));
                true
            })
        });
        Ok(first)
    }

    /// Every deduction that is no harder than `ceiling`, from the easiest up.
    pub(super) fn all(
        &mut self,
        ceiling: Level,
        budget: &mut Budget,
    ) -> Result<Vec<Deduction<'a>>, GaveUp> {
        self.spend(budget)?;
        let mut all = Vec::new();
        // The easy singles include the beginner's.
        for level in Level::all().filter(|level| (Level::Easy..=ceiling).contains(level)) {
            self.any_at(level, &mut |deduction| {
                all.push(deduction);
                false
            });
        }
        Ok(all)
    }

    /// Gives `found` each deduction of one level, until it returns true.
    fn any_at(&mut self, level: Level, found: &mut dyn FnMut(Deduction<'a>) -> bool) -> bool {
        let (model, board) = (self.model, &self.board);
        let offer =
            &mut |argument: Argument<'a>| argument.on(model, board).is_some_and(&mut *found);
        let is_found = match level {
            Level::Beginner => return singles::hidden(model, board, level).any(offer),
            Level::Easy => {
                singles::hidden(model, board, level).chain(singles::naked(board)).any(offer)
            }
            Level::Medium => {
                locked::arguments(model, board).any(&mut *offer)
                    || sets::any(model, board, 2, offer)
            }
            Level::Hard => sets::any(model, board, 3, offer) || sets::any(model, board, 4, offer),
            Level::Expert | Level::Extreme => return false,
        };
        is_found || self.any_sum_at(level, found) || self.any_clue_at(level, found)
    }

    fn any_clue_at(&mut self, level: Level, found: &mut dyn FnMut(Deduction<'a>) -> bool) -> bool {
        let (model, board) = (self.model, &self.board);
        for (clue, exhausted) in self.clues.iter().zip(&mut self.exhausted_clues) {
            let count = board.count(&clue.cells);
            if count != *exhausted && clue.may_have(level, board) {
                match Argument::Clue(clue.clone()).on(model, board) {
                    None => *exhausted = count,
                    Some(next) => {
                        if clue.level(board, &next.effect) == level && found(next) {
                            return true;
                        }
                    }
                }
            }
        }
        level == Level::Medium
            && self.clues.iter().any(|clue| {
                let open = board.union(&clue.cells);
                let needed = if open == 0 { 0 } else { clue.needed(model, board) & open };
                values_in(needed).any(|value| {
                    Argument::LockedOnClue(clue.clone(), value)
                        .on(model, board)
                        .is_some_and(&mut *found)
                })
            })
    }

    fn any_sum_at(&mut self, level: Level, found: &mut dyn FnMut(Deduction<'a>) -> bool) -> bool {
        let (model, board) = (self.model, &self.board);
        let blanks =
            |cells: &[usize]| cells.iter().filter(|&&cell| board.open_marks(cell) != 0).count();
        // A cage with few combinations is the one that a person would look at first.
        let mut cages: Vec<_> = model.cages.iter().zip(&mut self.exhausted).collect();
        cages.retain(|(cage, _)| Sum::level_of(cage.area, blanks(&cage.cells)) == level);
        cages.sort_by_key(|(cage, _)| (blanks(&cage.cells), cage.combinations.len()));
        for (cage, exhausted) in cages {
            let count = board.count(&cage.cells);
            if count != *exhausted {
                match Argument::Cage(cage).on(model, board).map(&mut *found) {
                    None => *exhausted = count,
                    Some(true) => return true,
                    Some(false) => {}
                }
            }
        }
        model.sums.iter().any(|sum| {
            Sum::level_of(sum.area, blanks(&sum.added) + blanks(&sum.taken)) == level
                && Argument::Bounds(sum).on(model, board).is_some_and(&mut *found)
        })
    }
}
