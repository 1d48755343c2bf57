//! Always take the easiest step there is. The steps explain the puzzle, and the hardest rates it.

mod ladder;
mod words;

pub use elective_logic_5::*;
pub use ladder::{LADDER, Rating, Rung};
pub use words::in_words;

/// A solve, as far as the ladder reaches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The steps in the order taken, each with the rating of its rung.
    pub steps: Vec<(Rating, Step)>,
    /// The sheet after the last of them.
    pub end: Sheet,
}

/// The first step of the first rung of [`LADDER`] that finds any, with that rung's rating.
pub fn next_step(sheet: &Sheet) -> Option<(Rating, Step)> {
    for rung in LADDER {
        if let Some(step) = (rung.find)(sheet).into_iter().next() {
            return Some((rung.rating, step));
        }
    }
    None
}

/// Takes the next step again and again, until there is none.
///
/// # Errors
///
/// The reason, if there is not exactly one solution or the budget runs out in finding that out.
pub fn explain(puzzle: &Grid, budget: &mut Budget) -> Result<Explanation, SolveError> {
    verdict(puzzle, budget)?.solution()?;
    let (mut sheet, mut steps) = (Sheet::new(puzzle), Vec::new());
    while let Some((rating, step)) = next_step(&sheet) {
        sheet.apply(&step.effect);
        steps.push((rating, step));
    }
    Ok(Explanation { steps, end: sheet })
}

impl Explanation {
    /// The rating of the hardest step, or `None` if blanks are left. A full grid needs no step,
    /// and rates 0.0.
    pub fn rating(&self) -> Option<Rating> {
        let hardest = self.steps.iter().map(|&(rating, _)| rating).max().unwrap_or(Rating(0));
        if self.end.ink.clue_count() == 81 { Some(hardest) } else { None }
    }
}
