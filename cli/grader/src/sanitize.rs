//! Making what a student wrote safe to show.

/// A student's text, with nothing in it that a terminal would obey. Line ends stay.
pub fn printable(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    text.replace(|it: char| it.is_control() && it != '\n', " ")
}
