//! Splitting source in a language other than Rust into tokens, without its comments.

use tutor_core::python::string_length;

/// In a file with one of these endings, `#` starts a comment. In any other file, `//` and `/*` do.
const HASH_COMMENTS: [&str; 7] = [".py", ".rb", ".sh", ".pl", ".r", ".jl", ".ex"];

/// The common keywords of Python and of the languages like C. We must not take them for variables.
pub const KEYWORDS: &str = "and bool boolean break case char class const continue def elif else \
    except false final for if in int is lambda let long new not null or private public raise return \
    self static switch this throw true try var void while yield";

/// The words, numbers, strings and single symbols of the file called `path`. Braces, commas and
/// semicolons are left out, because a formatter may add or remove them.
pub fn of_text(path: &str, mut text: &str) -> Vec<String> {
    let has_hash_comments = HASH_COMMENTS.iter().any(|end| path.to_lowercase().ends_with(end));
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let until = |end: &str| text.find(end).map_or(text.len(), |start| start + end.len());
        let (length, is_kept) = match first {
            '#' if has_hash_comments => (until("\n"), false),
            '/' if !has_hash_comments && text.starts_with("//") => (until("\n"), false),
            '/' if !has_hash_comments && text.starts_with("/*") => (until("*/"), false),
            // A string in three quotes is usually a docstring.
            '"' | '\'' => (string_length(text), !text.starts_with("\"\"\"")),
            _ if is_in_word(first) => {
                (text.find(|next| !is_in_word(next)).unwrap_or(text.len()), true)
            }
            _ => (first.len_utf8(), !first.is_whitespace() && !"{},;".contains(first)),
        };
        tokens.extend(is_kept.then(|| text[..length].replace('\'', "\"")));
        text = &text[length..];
    }
    tokens
}
