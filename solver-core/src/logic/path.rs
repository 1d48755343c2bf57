//! Solving a position step by step, to explain it or to rate it.

use super::families::singles;
use super::ladder::{Climber, LADDER};
use super::{Grade, Level, Position, Rating, Step};
use crate::{Budget, GaveUp};

impl Position {
    /// Solves it step by step, and says how hard that was, as `sudoku rate` does.
    ///
    /// # Errors
    ///
    /// [`GaveUp`] if the budget runs out.
    pub fn grade(&self, budget: &mut Budget) -> Result<Grade, GaveUp> {
        self.explain(budget, |_, _| {})
    }

    /// The same, and shows `visit` each step with the position that it is taken from.
    ///
    /// # Errors
    ///
    /// [`GaveUp`] if the budget runs out.
    pub fn explain(
        &self,
        budget: &mut Budget,
        visit: impl FnMut(&Position, &Step),
    ) -> Result<Grade, GaveUp> {
        // Nothing is above that ceiling, so there is always a grade.
        Ok(self.grade_up_to(Rating::BEYOND, budget, visit)?.unwrap_or(Grade::BLANK))
    }

    /// The grade, or `None` as soon as the rating is known to be above `ceiling`.
    pub(crate) fn grade_up_to(
        &self,
        ceiling: Rating,
        budget: &mut Budget,
        mut visit: impl FnMut(&Position, &Step),
    ) -> Result<Option<Grade>, GaveUp> {
        let within_reach =
            LADDER.iter().rposition(|rung| rung.techniques[0].lowest_rating() <= ceiling);
        let rungs = &LADDER[..within_reach.map_or(0, |last| last + 1)];
        let (mut position, mut grade) = (self.clone(), Grade::BLANK);
        let mut climber = Climber::new(rungs, budget);
        while !position.is_solved() && grade.rating < Rating::BEYOND {
            match climber.next_step(&position.board)? {
                Some(step) if step.rating > ceiling => return Ok(None),
                Some(step) => {
                    visit(&position, &step);
                    grade.record(&step);
                    position.board.apply(&step.effect);
                    climber.recycle(step);
                }
                None if ceiling < Rating::BEYOND => return Ok(None),
                None => grade.raise(Rating::BEYOND, None),
            }
        }
        grade.level = Level::of(grade.rating, || singles::suffice(self.board.clone()));
        Ok(Some(grade))
    }
}
