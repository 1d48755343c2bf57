//! The front door: a puzzle that answers questions about itself, and a game of it.

mod game;
mod generate;
mod puzzle;
mod text;
mod verify;

pub use self::verify::Wrong;
pub use game::{Game, MoveError};
pub use generate::GenerateError;
pub use puzzle::Sudoku;
pub use text::ParseSudokuError;
