//! The errors that stop the command before it has answered every puzzle.

use std::io::{self, Write};

use crate::FileError;

/// An error that stops the command. `?` converts a `FileError` or an `io::Error` into a `Trouble`.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    /// The file could not be read as a list of puzzles.
    #[error(transparent)]
    Input(#[from] FileError),
    /// An answer could not be written.
    #[error("cannot write: {0}")]
    Output(#[from] io::Error),
}

/// Prints clap's message, and returns the exit status. The help goes to `out`, with status 0.
/// A message about a mistake in the arguments goes to `err`, with status 2.
pub fn show_usage(error: &clap::Error, out: &mut dyn Write, err: &mut dyn Write) -> u8 {
    // The message quotes the user's arguments. A control character in them could clear the screen.
    let is_control = |symbol: char| symbol.is_control() && symbol != '\n';
    let message = error.to_string().replace(is_control, "\u{fffd}");
    // If the message cannot be written, the status still tells the caller what happened.
    if error.use_stderr() {
        let _ = write!(err, "{message}");
        2
    } else {
        let _ = write!(out, "{message}");
        0
    }
}
