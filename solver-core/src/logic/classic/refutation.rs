//! The steps that show why a player's mistake is wrong.

use super::chains::forcing;
use super::dependencies::Dependencies;
use super::{CellDigit, State};
use crate::logic::Technique::{HiddenSingle, LastCell, NakedSingle};
use crate::logic::{Mistake, Step};
use crate::{Budget, GaveUp};

impl State {
    /// Proves a mistake wrong in the first of these ways that works: with one single, with a
    /// contradiction, or with the teacher's steps.
    pub fn steps_against(
        &self,
        mistake: Mistake,
        budget: &mut Budget,
    ) -> Result<Vec<Step>, GaveUp> {
        let mark = CellDigit::of(mistake.candidate());
        // In both cases the mark disappears. A wrong digit's mark is removed, and a right digit's
        // mark is cleared when the digit is placed.
        let is_settled = |state: &State| !state.board.marks(mark.cell).contains(mark.digit);
        for technique in [LastCell, HiddenSingle, NakedSingle] {
            for step in self.steps_of(technique, budget)? {
                let mut after = self.clone();
                after.board.apply(&step.effect);
                if is_settled(&after) {
                    return Ok(vec![step]);
                }
            }
        }
        let is_entry = matches!(mistake, Mistake::WrongEntry(_));
        if let Some(step) = forcing::contradiction(&self.board, mark, is_entry, budget)? {
            return Ok(vec![step]);
        }
        let path = self.teach_until(budget, is_settled)?;
        self.needed_for(Dependencies::on(mark), &path, budget)
    }
}
