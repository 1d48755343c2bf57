//! The line format, which is what a pipe gets.

use solver_core::{Digit, Grid};

use super::answer::Answer;

#[inline(always)]
pub(super) fn write(text: &mut Vec<u8>, answer: &(impl Answer + ?Sized)) {
    answer.write_line(text);
    text.push(b'\n');
}

/// Writes a line for each of `count` solutions. They have no blanks, and so skip `to_line`.
pub fn write_solutions<'a>(
    text: &mut Vec<u8>,
    count: usize,
    solutions: impl Iterator<Item = &'a Grid>,
) {
    let start = text.len();
    text.resize(start + 82 * count, b'\n');
    for (line, solution) in text[start..].as_chunks_mut::<82>().0.iter_mut().zip(solutions) {
        for (symbol, digit) in line.iter_mut().zip(solution.as_array()) {
            *symbol = b'0' + digit.map_or(0, Digit::get);
        }
    }
}

/// Joins the lines of `text`, such as those of a chain, with spaces.
pub fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.lines().map(str::trim)).join(" ")
}
