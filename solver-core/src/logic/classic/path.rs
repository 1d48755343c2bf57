//! Solving a position step by step, to explain it or to rate it.

use super::families::singles;
use super::ladder::{Climber, LADDER};
use crate::logic::classic::State;
use crate::logic::{Grade, Level, Rating, Step};
use crate::{Budget, GaveUp};

impl State {
    /// Solves the position step by step, calls `visit` with each step, and returns how hard the
    /// steps were.
    pub fn grade(&self, budget: &mut Budget, visit: impl FnMut(&Step)) -> Result<Grade, GaveUp> {
        // No rating is above `Rating::BEYOND`, so there is always a grade.
        Ok(self.grade_up_to(Rating::BEYOND, budget, visit)?.unwrap_or(Grade::BLANK))
    }

    /// The grade, or `None` as soon as the rating is known to be above `ceiling`.
    pub fn grade_up_to(
        &self,
        ceiling: Rating,
        budget: &mut Budget,
        mut visit: impl FnMut(&Step),
    ) -> Result<Option<Grade>, GaveUp> {
        let within_reach =
            LADDER.iter().rposition(|rung| rung.techniques[0].lowest_rating() <= ceiling);
        let rungs = &LADDER[..within_reach.map_or(0, |last| last + 1)];
        let (mut position, mut grade) = (self.clone(), Grade::BLANK);
        let mut climber = Climber::new(rungs, budget);
        while !position.is_solved() && grade.rating < Rating::BEYOND {
            match climber.next_step(&position.board)? {
                Some(step) if step.rating > Some(ceiling) => return Ok(None),
                Some(step) => {
                    visit(&step);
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
