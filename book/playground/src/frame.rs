//! What answers are made of.

use serde::Serialize;
use serde_json::Value;
use solver_core::Grid;
use solver_core::format::Drawing;
use solver_core::logic::{Position, Step};
use solver_core::report::Hint;

/// An answer, or a message for the reader.
pub type Outcome<T = Value> = Result<T, Box<dyn std::error::Error>>;

/// A picture, and what it shows.
#[derive(Serialize)]
pub struct Frame {
    svg: String,
    pub words: String,
}

impl Frame {
    pub fn new(drawing: &Drawing, words: impl ToString) -> Frame {
        Frame { svg: drawing.with_coordinates().to_svg(), words: words.to_string() }
    }

    pub fn of_step(givens: &Grid, position: &Position, step: &Step) -> Frame {
        Frame::new(&Drawing::of_step(givens, position, step), Hint::Step(step.clone()))
    }

    /// A frame for each step from `start`.
    pub fn of_steps(givens: &Grid, start: &Position, steps: &[Step]) -> Vec<Frame> {
        start.along(steps).map(|(position, step)| Frame::of_step(givens, &position, step)).collect()
    }
}
