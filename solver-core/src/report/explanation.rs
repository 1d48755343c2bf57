//! Every step from a puzzle to its solution.

use std::fmt;

use crate::logic::{Grade, Position, Step};
use crate::{Budget, GaveUp};

/// How a person could solve a puzzle. It is shown as numbered steps, and then a summary.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The position before the first step. [`Position::along`] gives those before the others.
    pub start: Position,
    /// The steps, in order. They stop short of the solution only if no technique applies.
    pub steps: Vec<Step>,
    /// How hard they are.
    pub grade: Grade,
}

impl Explanation {
    /// An explanation from its parts, for a caller who has run [`Position::explain`] itself.
    pub fn new(start: Position, steps: Vec<Step>, grade: Grade) -> Explanation {
        Explanation { start, steps, grade }
    }

    /// Solves `start` step by step.
    ///
    /// # Errors
    ///
    /// [`GaveUp`] if the budget runs out.
    pub fn of(start: Position, budget: &mut Budget) -> Result<Explanation, GaveUp> {
        let mut steps = Vec::new();
        let grade = start.explain(budget, |_, step| steps.push(step.clone()))?;
        Ok(Explanation { start, steps, grade })
    }

    /// Solves `start` as the teacher does. `grade` is its usual one: the ratings stay, and the
    /// counts become those of the teacher's steps.
    ///
    /// # Errors
    ///
    /// [`GaveUp`] if the budget runs out.
    pub fn of_teacher(
        start: Position,
        grade: Grade,
        budget: &mut Budget,
    ) -> Result<Explanation, GaveUp> {
        let steps = start.teacher_path(budget)?;
        Ok(Explanation { start, grade: grade.counting(&steps), steps })
    }

    /// Each step in words, after its number. The further lines of a chain are indented to match.
    pub fn numbered_steps(&self) -> impl Iterator<Item = String> {
        (1..).zip(&self.steps).map(|(number, step)| {
            format!("{number:>3}. {}: {step}", step.heading()).replace('\n', "\n     ")
        })
    }

    /// One line, such as "Rating 1.2, beginner. Steps: 18 Last Cell, 31 Hidden Single."
    pub fn summary(&self) -> String {
        let counts = self.grade.techniques().map(|(it, count)| format!("{count} {}", it.title()));
        let counts = Vec::from_iter(counts).join(", ");
        let counts = if counts.is_empty() { "none" } else { &counts };
        format!("Rating {}, {}. Steps: {counts}.", self.grade.rating, self.grade.level)
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.numbered_steps().try_for_each(|step| writeln!(f, "{step}"))?;
        f.write_str(&self.summary())
    }
}
