//! The steps that can be taken from a position.

use super::collector::{Collector, Want};
use super::ladder::{LADDER, Rung, climb, distinct};
use crate::logic::classic::{State, catalogue};
use crate::logic::{Step, Technique};
use crate::{Budget, GaveUp};

impl State {
    /// The step that Sudoku Explainer takes next. Returns `None` if the position is solved, or if
    /// no technique applies.
    pub fn next_step(&self, budget: &mut Budget) -> Result<Option<Step>, GaveUp> {
        let mut collector = Collector::new(Want::First, budget);
        climb(self.allowed(LADDER), &self.board, &mut collector)?;
        Ok(collector.steps.pop())
    }

    /// The next steps, up to and including the first one that places a digit. This suits a player
    /// who keeps no pencil marks.
    pub fn steps_to_a_digit(&self, budget: &mut Budget) -> Result<Vec<Step>, GaveUp> {
        let (mut position, mut steps) = (self.clone(), Vec::new());
        while position.grid() == self.grid()
            && let Some(step) = position.next_step(budget)?
        {
            position.board.apply(&step.effect);
            steps.push(step);
        }
        Ok(steps)
    }

    /// Every step that can be taken now. Nishio and the harder chains are tried only if there is no
    /// other step.
    pub fn all_steps(&self, budget: &mut Budget) -> Result<Vec<Step>, GaveUp> {
        let (easier, harder) =
            LADDER.split_at(LADDER.partition_point(|rung| rung.techniques[0] < Technique::Nishio));
        let mut collector = Collector::new(Want::All, budget);
        for rung in self.allowed(easier) {
            climb([rung], &self.board, &mut collector)?;
        }
        if collector.steps.is_empty() {
            climb(self.allowed(harder), &self.board, &mut collector)?;
        }
        Ok(distinct(collector.steps))
    }

    /// The steps of one technique that can be taken now, even if an easier technique has the same
    /// effect.
    pub fn steps_of(&self, technique: Technique, budget: &mut Budget) -> Result<Vec<Step>, GaveUp> {
        match self.allows(technique) {
            true => catalogue::steps_of(technique, self, budget),
            false => Ok(Vec::new()),
        }
    }

    fn allowed<'a>(&self, rungs: &'a [Rung]) -> impl Iterator<Item = &'a Rung> {
        rungs.iter().filter(|rung| self.allows(rung.techniques[0]))
    }
}
