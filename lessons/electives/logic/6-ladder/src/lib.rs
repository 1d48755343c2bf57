//! Always take an easiest step. The steps explain the puzzle, and the hardest step rates it.

mod ladder;
mod words;

pub use elective_logic_5::*;
pub use ladder::{LADDER, Rating, Rung};
pub use words::in_words;

/// The steps that solve a puzzle, or that go as far as the techniques of the ladder can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The steps in the order in which they were taken, each with the rating of its rung.
    pub steps: Vec<(Rating, Step)>,
    /// The sheet after the last step.
    pub end: Sheet,
}

/// One of the easiest steps that [`LADDER`] finds on `sheet`, with the rating of its rung. The
/// answer is `None` if no rung finds a step.
///
/// If several steps are equally easy, the choice is yours. The same sheet must always give the same
/// step.
pub fn next_step(sheet: &Sheet) -> Option<(Rating, Step)> {
    for rung in LADDER {
        if let Some(step) = (rung.find)(sheet).into_iter().next() {
            return Some((rung.rating, step));
        }
    }
    None
}

/// Solves `puzzle` with the steps that [`next_step`] chooses, as far as they go. If blanks are left
/// at the end, the answer is still `Ok`.
///
/// # Errors
///
/// A [`SolveError`] if the puzzle does not have exactly one solution, or if `budget` runs out while
/// that is being checked. The steps themselves cost no nodes.
pub fn explain(puzzle: &Grid, budget: &mut Budget) -> Result<Explanation, SolveError> {
    // Only the error matters here. The steps must find the solution by themselves.
    verdict(puzzle, budget)?.solution()?;
    let (mut sheet, mut steps) = (Sheet::new(puzzle), Vec::new());
    while let Some((rating, step)) = next_step(&sheet) {
        sheet.apply(&step.effect);
        steps.push((rating, step));
    }
    Ok(Explanation { steps, end: sheet })
}

impl Explanation {
    /// The rating of the hardest step, or `None` if blanks are left. A grid that was full from the
    /// start needs no step, and its rating is `Rating(0)`.
    pub fn rating(&self) -> Option<Rating> {
        let hardest = self.steps.iter().map(|&(rating, _)| rating).max().unwrap_or(Rating(0));
        if self.end.ink.clue_count() == 81 { Some(hardest) } else { None }
    }
}
