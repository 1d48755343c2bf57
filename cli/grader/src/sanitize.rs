//! Making text from a student safe to print.

/// Removes escape sequences from `text`, and replaces the remaining control characters by spaces,
/// except for newlines. Otherwise a student's text could send commands to the instructor's terminal.
pub fn printable(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    text.replace(|symbol: char| symbol.is_control() && symbol != '\n', " ")
}

/// Like [`printable`], but also replaces newlines by spaces.
pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}
