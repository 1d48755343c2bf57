//! A puzzle's rating, and every step from its clues to its solution.

use serde::Deserialize;
use serde_json::json;
use solver_core::format::Drawing;
use solver_core::{Budget, Sudoku};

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

pub fn rate(text: &str) -> Outcome {
    let grade = Sudoku::from(&read(text)?.0).rate().map_err(trouble)?;
    Ok(json!({"rating": format!("Rated {}, {}", grade.rating, grade.level)}))
}

/// A frame for the start, one for each step, and one for the end.
pub fn explain(text: &str, order: Order) -> Outcome {
    let sudoku = Sudoku::from(&read(text)?.0);
    let start = sudoku.position().map_err(trouble)?;
    // The rating is asked for apart, since it can take far longer than the teacher's steps.
    let steps = match order {
        Order::Teacher => start.teacher_path(&mut Budget::default()).map_err(trouble)?,
        Order::Rating => sudoku.explain().map_err(trouble)?.steps,
    };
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
    Ok(json!({"frames": frames}))
}
