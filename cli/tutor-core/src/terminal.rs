//! Writing to standard output.

use std::fmt::Arguments;
use std::io::{ErrorKind, Write};

pub use crate::say;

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
