//! The parts that the engine's answers have in common: results, frames and pictures.

use serde::Serialize;
use serde_json::Value;
use solver_core::Sudoku;
use solver_core::format::{Drawing, Highlights};
use solver_core::logic::{Position, Step};
use solver_core::report::Hint;

/// An answer, or an error message for the reader.
pub type Outcome<T = Value> = Result<T, Box<dyn std::error::Error>>;

/// A picture, and the words that explain it.
#[derive(Serialize)]
pub struct Frame {
    svg: String,
    pub words: String,
}

impl Frame {
    pub fn new(puzzle: &Sudoku, highlights: Highlights, words: impl ToString) -> Frame {
        Frame { svg: drawing(puzzle, highlights).to_svg(), words: words.to_string() }
    }

    pub fn of_step(position: &Position, step: &Step) -> Frame {
        Frame::new(position.puzzle(), Highlights::step(position, step), Hint::Step(step.clone()))
    }

    /// A frame for each step from `start`.
    pub fn of_steps(start: &Position, steps: &[Step]) -> Vec<Frame> {
        start.along(steps).map(|(position, step)| Frame::of_step(&position, step)).collect()
    }
}

/// Draws a board. The picture always has coordinates, so that its cells always line up with
/// the buttons that the page places on the board.
pub fn drawing(puzzle: &Sudoku, highlights: Highlights) -> Drawing {
    Drawing::of(puzzle, &highlights.with_coordinates())
}
