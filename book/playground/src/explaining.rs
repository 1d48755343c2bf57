//! A puzzle's rating, and every step from its clues to its solution.

use serde::Deserialize;
use serde_json::json;
use solver_core::Sudoku;
use solver_core::format::Drawing;
use solver_core::logic::Grade;
use solver_core::report::Explanation;

use crate::frame::{Frame, Outcome};
use crate::notice::{counted, trouble};
use crate::text::read;

/// Whose steps to show.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    Teacher,
    /// Sudoku Explainer's, from which the rating comes.
    Rating,
}

fn in_words(grade: &Grade) -> String {
    format!("Rated {}, {}", grade.rating, grade.level)
}

pub fn rate(text: &str) -> Outcome {
    let grade = Sudoku::from(&read(text)?.0).rate().map_err(trouble)?;
    Ok(json!({"rating": in_words(&grade)}))
}

/// A frame for the start, one for each step, and one for the end.
pub fn explain(text: &str, order: Order) -> Outcome {
    let sudoku = Sudoku::from(&read(text)?.0);
    let explanation = match order {
        Order::Teacher => sudoku.explain(),
        Order::Rating => sudoku.explain(),
    };
    let Explanation { start, steps, grade, .. } = explanation.map_err(trouble)?;
    let (givens, mut end) = (sudoku.givens(), start.clone());
    steps.iter().try_for_each(|step| end.apply(step))?;

    let opening = format!(
        "From the clues, in {}. Press Next for each.\n\
         A pattern is blue and its support amber. Green goes in, and red goes out.",
        counted(steps.len(), "step")
    );
    let closing = if end.is_solved() {
        "Solved."
    } else {
        "No technique gets further. This is the solution."
    };
    let mut frames =
        vec![Frame::new(&Drawing::of_marks(givens, start.grid(), &start.marks()), opening)];
    frames.extend(Frame::of_steps(givens, &start, &steps));
    frames.push(Frame::new(&Drawing::of_grid(givens, start.solution()), closing));
    Ok(json!({"rating": in_words(&grade), "frames": frames}))
}
