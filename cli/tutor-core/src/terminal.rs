//! Writing to standard output, and making a learner's text safe to show there.

use std::env;
use std::fmt::{self, Arguments, Display};
use std::io::{ErrorKind, Write};

pub use crate::say;

/// In a message, `{TUTOR}` is the command that starts the tutor.
pub const TUTOR: TutorCommand = TutorCommand;

pub struct TutorCommand;

impl TutorCommand {
    /// A learner who has no Rust runs a released `tutor`. Cargo sets the variable `CARGO` for every
    /// program that it starts.
    pub fn text(&self) -> &'static str {
        if env::var_os("CARGO").is_some() { "cargo tutor" } else { "tutor" }
    }
}

impl Display for TutorCommand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.text())
    }
}

/// Like `println!`, but it removes colours where they are not wanted, such as in a pipe. If the
/// pipe is closed, the program ends with no message.
#[macro_export]
macro_rules! say {
    ($($text:tt)*) => {
        $crate::terminal::write_line(format_args!($($text)*))
    };
}

pub fn write_line(text: Arguments) {
    if let Err(error) = writeln!(anstream::stdout(), "{text}") {
        let is_closed = error.kind() == ErrorKind::BrokenPipe;
        if !is_closed {
            eprintln!("error: cannot write to standard output: {error}");
        }
        std::process::exit(if is_closed { 0 } else { 2 });
    }
}

/// Removes escape sequences from `text`, and replaces the remaining control characters by spaces,
/// except for newlines. Otherwise that text could send commands to the terminal.
pub fn printable(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    text.replace(|symbol: char| symbol.is_control() && symbol != '\n', " ")
}

/// Like [`printable`], but also replaces newlines by spaces.
pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}
