//! Escapes control characters in text that comes from the user's files or arguments.
//!
//! A terminal treats control characters as commands. If they were printed unchanged, the name or
//! the content of a file could clear the screen, or fake a line of output.

use std::borrow::Cow;

/// Replaces each control character in `text` with its Rust escape, such as `\n` or `\u{1b}`.
pub fn escape_controls(text: &str) -> Cow<'_, str> {
    replace_controls(text, |control| control.escape_default().to_string())
}

/// Escapes every control character in some JSON, without changing its value.
///
/// JSON requires escapes only for the characters below U+0020. That is not enough, because some
/// terminals treat U+009B like `ESC [`.
pub fn escape_controls_in_json(json: &str) -> Cow<'_, str> {
    replace_controls(json, |control| format!("\\u{:04x}", u32::from(control)))
}

fn replace_controls(text: &str, escape: fn(char) -> String) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return Cow::Borrowed(text);
    }
    let shown = |symbol: char| if symbol.is_control() { escape(symbol) } else { symbol.into() };
    Cow::Owned(text.chars().map(shown).collect())
}
