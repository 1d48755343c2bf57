//! The line format, which is the default when the output is not a terminal.

use super::answer::Answer;

#[inline(always)]
pub(super) fn write(text: &mut Vec<u8>, answer: &(impl Answer + ?Sized)) {
    answer.write_line(text);
    text.push(b'\n');
}

/// Joins the lines of `text`, such as those of a chain, with spaces.
pub fn on_one_line(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join(" ")
}
