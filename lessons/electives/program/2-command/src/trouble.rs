//! What stops the command before it has answered every puzzle.

use std::io::{self, Write};

use crate::FileError;

/// The command could not do its job. `?` makes one from either kind of error.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    /// The file gave no list of puzzles.
    #[error(transparent)]
    Input(#[from] FileError),
    /// A line could not be written.
    #[error("cannot write: {0}")]
    Output(#[from] io::Error),
}

/// Shows what clap has to say in place of a run, and gives the status: 0 for the help, which goes
/// to `out`, and 2 for a mistake in the arguments, which goes to `err`.
pub fn show_usage(error: &clap::Error, out: &mut dyn Write, err: &mut dyn Write) -> u8 {
    // The message quotes the user's arguments, and a terminal would obey a control character.
    let is_control = |symbol: char| symbol.is_control() && symbol != '\n';
    let message = error.to_string().replace(is_control, "\u{fffd}");
    // If the writing fails, the status is all that is left to give.
    if error.use_stderr() {
        let _ = write!(err, "{message}");
        2
    } else {
        let _ = write!(out, "{message}");
        0
    }
}
