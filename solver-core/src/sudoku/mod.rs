//! The methods of [`Sudoku`](crate::Sudoku) that most users start with: parsing, solving, rating
//! and generating. This module also has `Game`, for playing a puzzle.

mod game;
mod generate;
mod questions;
mod setting;
mod text;

pub use game::{Game, MoveError};
pub use generate::GenerateError;
pub use text::ParseSudokuError;
