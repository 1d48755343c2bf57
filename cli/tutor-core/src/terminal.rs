//! Writing to standard output.

use std::fmt::Arguments;
use std::io::{ErrorKind, Write};

pub use crate::say;

/// `println!`, in colour only where that is wanted. A closed pipe ends the program quietly.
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
