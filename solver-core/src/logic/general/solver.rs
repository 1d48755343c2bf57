//! Finding the easiest step.

use super::board::Board;
use super::{locked, rules, sets, singles, sums};
use crate::boards::Model;
use crate::logic::{Level, Step, Sum};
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
}

impl<'a> Solver<'a> {
    /// A solver at the start of `puzzle`, whose rules `model` was made from.
    pub fn new(model: &'a Model, puzzle: &Sudoku) -> Solver<'a> {
        Solver::on(model, Board::new(model, puzzle.givens().clone(), &puzzle.allowed().masks()))
    }

    pub(super) fn on(model: &'a Model, board: Board) -> Solver<'a> {
        Solver { model, board, exhausted: vec![u32::MAX; model.cages.len()] }
    }

    /// Solves the board with steps no harder than `ceiling`, and returns the level of the hardest
    /// one. Returns `None` if such steps are not enough.
    pub fn level_up_to(
        mut self,
        ceiling: Level,
        budget: &mut Budget,
    ) -> Result<Option<Level>, GaveUp> {
        let mut hardest = Level::Beginner;
        while let Some(step) = self.take_step(ceiling, budget)? {
            hardest = hardest.max(step.level());
        }
        Ok(self.board.is_solved().then_some(hardest))
    }

    /// Finds and applies the easiest step, if there is one that is no harder than `ceiling`.
    pub(super) fn take_step(
        &mut self,
        ceiling: Level,
        budget: &mut Budget,
    ) -> Result<Option<Step>, GaveUp> {
        if self.board.is_solved() {
            return Ok(None);
        }
        let step = match self.next_pattern(ceiling, budget)? {
            None if ceiling >= Level::Expert => self.shortest_trial(budget)?,
            step => step,
        };
        Ok(step.inspect(|step| self.board.apply(self.model, &step.effect)))
    }

    pub(super) fn next_pattern(
        &mut self,
        ceiling: Level,
        budget: &mut Budget,
    ) -> Result<Option<Step>, GaveUp> {
        budget.spend(self.board.marks.len().div_ceil(CELLS_PER_NODE) as u64)?;
        Ok(Level::all()
            .take_while(|&level| level <= ceiling)
            .find_map(|level| self.pattern_at(level)))
    }

    fn pattern_at(&mut self, level: Level) -> Option<Step> {
        let (model, board) = (self.model, &self.board);
        let set =
            |size| sets::naked(model, board, size).or_else(|| sets::hidden(model, board, size));
        let step = match level {
            Level::Beginner => return singles::hidden(model, board, level),
            Level::Easy => singles::hidden(model, board, level)
                .or_else(|| singles::naked(board))
                .or_else(|| rules::find(model, board)),
            Level::Medium => locked::find(model, board).or_else(|| set(2)),
            Level::Hard => set(3).or_else(|| set(4)),
            Level::Expert | Level::Extreme => return None,
        };
        step.or_else(|| self.sum_at(level))
    }

    fn sum_at(&mut self, level: Level) -> Option<Step> {
        let board = &self.board;
        let blanks =
            |cells: &[usize]| cells.iter().filter(|&&cell| board.open_marks(cell) != 0).count();
        // A cage with few combinations is the one that a person would look at first.
        let mut cages: Vec<_> = self.model.cages.iter().zip(&mut self.exhausted).collect();
        cages.retain(|(cage, _)| Sum::level_of(cage.area, blanks(&cage.cells)) == level);
        cages.sort_by_key(|(cage, _)| (blanks(&cage.cells), cage.combinations.len()));
        for (cage, exhausted) in cages {
            let count = cage.cells.iter().map(|&cell| board.marks[cell].count_ones()).sum();
            if count != *exhausted {
                match sums::of_cage(cage, board) {
                    None => *exhausted = count,
                    step => return step,
                }
            }
        }
        let mut others = self.model.sums.iter();
        others.find_map(|sum| {
            let is_at_level =
                Sum::level_of(sum.area, blanks(&sum.added) + blanks(&sum.taken)) == level;
            is_at_level.then(|| sums::of_bounds(sum, board)).flatten()
        })
    }
}
