//! What can go wrong with a file of puzzles. Each error prints its own part, and then its cause.

use std::io;
use std::path::PathBuf;

use crate::ParseGridError;

/// Why some text gave no list of puzzles.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The file is missing, say, or is not ours to read.
    #[error("cannot open it: {0}")]
    CannotOpen(io::Error),
    /// The reading failed, or the bytes are not UTF-8.
    #[error("line {line}: cannot read it: {cause}")]
    Unreadable {
        /// The line's number, from 1.
        line: usize,
        /// What the reader said.
        cause: io::Error,
    },
    /// A line is neither a puzzle, nor empty, nor a comment.
    #[error("line {line}: {cause}")]
    NotAPuzzle {
        /// The line's number, from 1.
        line: usize,
        /// What the grid's parser said.
        cause: ParseGridError,
    },
    /// Every line is empty or a comment.
    #[error("there is no puzzle in it")]
    NoPuzzles,
}

/// Why a file gave no list of puzzles.
#[derive(Debug, thiserror::Error)]
// A name may hold control characters, which a terminal would obey. `:?` spells them out.
#[error("{path:?}: {cause}")]
pub struct FileError {
    /// The file, as the user named it.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: ReadError,
}
