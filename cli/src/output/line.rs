//! The line format, which is what a pipe gets.

use solver_core::{Digit, Grid};

use super::answer::Answer;

#[inline(always)]
pub(super) fn write(text: &mut Vec<u8>, answer: &(impl Answer + ?Sized)) {
    answer.write_line(text);
    text.push(b'\n');
}

/// Writes a line for each of many solutions. They have no blanks, and so skip `to_line`.
pub fn write_solutions<'a>(text: &mut Vec<u8>, solutions: impl Iterator<Item = &'a Grid>) {
    for solution in solutions {
        let mut line = [b'\n'; 82];
        for (symbol, digit) in line.iter_mut().zip(solution.as_array()) {
            *symbol = b'0' + digit.map_or(0, Digit::get);
        }
        text.extend_from_slice(&line);
    }
}

/// Joins the lines of `text`, such as those of a chain, with spaces.
pub fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.lines().map(str::trim)).join(" ")
}
