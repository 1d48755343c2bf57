//! Every step from a puzzle to its solution.

use std::collections::BTreeMap;
use std::fmt;

use crate::logic::{Grade, Level, Order, Position, Step, Technique};
use crate::{Budget, GaveUp, SolveError};

/// The steps by which a person could solve a puzzle. It is displayed as a numbered list of steps,
/// followed by a summary.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The position before the first step. Use [`Position::along`] to get the position before each
    /// later step.
    pub start: Position,
    /// The steps, in order. They reach the solution, unless they come to a position where no
    /// technique applies.
    pub steps: Vec<Step>,
    /// The puzzle's level. A [draft](Position::is_draft) has none, so this is the level of its
    /// hardest step so far.
    pub level: Level,
    /// The puzzle's grade, if it is classic Sudoku. The grade does not depend on which [`Order`]
    /// was chosen for the steps.
    pub grade: Option<Grade>,
}

impl Explanation {
    /// Solves `start` step by step, choosing the steps by `order`.
    ///
    /// A classic puzzle is also rated. `visit` is called with each step that the rating finds, so
    /// that a program can show progress.
    ///
    /// # Errors
    ///
    /// Returns [`GaveUp`] if the budget runs out. Rating the puzzle may use the whole budget, and
    /// finding the steps for [`Order::Teacher`] may use the same amount again.
    pub fn of(
        start: Position,
        order: Order,
        budget: &mut Budget,
        mut visit: impl FnMut(&Step),
    ) -> Result<Explanation, GaveUp> {
        let (mut steps, mut for_the_path) = (Vec::new(), Budget::new(budget.left()));
        let grade = start.grade(budget, |step| {
            visit(step);
            steps.extend((order == Order::Rating).then(|| step.clone()));
        });
        let grade = match grade {
            Err(SolveError::GaveUp(gave_up)) => return Err(gave_up),
            grade => grade.ok(),
        };
        if steps.is_empty() {
            steps = start.path(order, &mut for_the_path)?;
        }
        let level = match &grade {
            Some(grade) => grade.level,
            None if start.is_draft() => {
                steps.iter().map(Step::level).max().unwrap_or(Level::Beginner)
            }
            None => start.level(budget)?,
        };
        Ok(Explanation { start, steps, level, grade })
    }

    /// Returns the position after the last step.
    pub fn end(&self) -> Position {
        let mut end = self.start.clone();
        self.steps.iter().for_each(|step| _ = end.apply(step));
        end
    }

    /// Counts how many of the steps use each technique.
    pub fn techniques(&self) -> BTreeMap<Technique, usize> {
        let mut counts = BTreeMap::new();
        self.steps.iter().for_each(|step| *counts.entry(step.technique).or_default() += 1);
        counts
    }

    /// Returns the text of each step, starting with its number. If a step takes several lines, as a
    /// chain does, the later lines are indented to line up with the first.
    pub fn numbered_steps(&self) -> impl Iterator<Item = String> {
        (1..).zip(&self.steps).map(|(number, step)| {
            format!("{number:>3}. {}: {step}", step.heading()).replace('\n', "\n     ")
        })
    }

    /// Returns a summary on one line, such as "Rating 1.2, beginner. Steps: 18 Last Cell, 31 Hidden
    /// Single."
    pub fn summary(&self) -> String {
        let counted =
            |(technique, count): (Technique, usize)| format!("{count} {}", technique.title());
        let counts = self.techniques().into_iter().map(counted).collect::<Vec<_>>().join(", ");
        let counts = if counts.is_empty() { "none" } else { &counts };
        match (&self.grade, self.level) {
            _ if self.start.is_draft() => {
                format!(
                    "The puzzle has several solutions, and these steps hold in all of them. Steps: {counts}."
                )
            }
            (Some(grade), level) => format!("Rating {}, {level}. Steps: {counts}.", grade.rating),
            (None, Level::Extreme) if !self.end().is_solved() => {
                format!("Level: extreme. Steps: {counts}. No technique applies after those.")
            }
            (None, level) => format!("Level: {level}. Steps: {counts}."),
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.numbered_steps().try_for_each(|step| writeln!(f, "{step}"))?;
        f.write_str(&self.summary())
    }
}
