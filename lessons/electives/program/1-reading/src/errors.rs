//! What can go wrong with a file of puzzles. Each error prints its own part, and then its cause.

use std::io;
use std::path::PathBuf;

use crate::ParseGridError;

/// The reason why a text could not be read as a list of puzzles.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The file could not be opened, for example because it does not exist.
    #[error("cannot open it: {0}")]
    CannotOpen(io::Error),
    /// A line could not be read, for example because its bytes are not UTF-8 text.
    #[error("line {line}: cannot read it: {cause}")]
    Unreadable {
        /// The number of the line. The first line is 1.
        line: usize,
        /// The error that reading the line returned.
        cause: io::Error,
    },
    /// A line is not empty and is not a comment, but it does not parse as a grid.
    #[error("line {line}: {cause}")]
    NotAPuzzle {
        /// The number of the line. The first line is 1.
        line: usize,
        /// The error that parsing the line returned.
        cause: ParseGridError,
    },
    /// Every line is empty or a comment.
    #[error("there is no puzzle in it")]
    NoPuzzles,
}

/// A [`ReadError`], together with the file in which it happened.
#[derive(Debug, thiserror::Error)]
// A file's name may contain a control character, such as one that clears the screen.
// `:?` prints such a character as a harmless code.
#[error("{path:?}: {cause}")]
pub struct FileError {
    /// The path of the file, as the user typed it.
    pub path: PathBuf,
    /// What is wrong with the file.
    pub cause: ReadError,
}
