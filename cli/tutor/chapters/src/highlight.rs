//! Colours the Rust listings in a workspace's chapters. In the book, mdBook's script does this.
//!
//! A listing is often a fragment, perhaps with a bracket that is never closed. Rust's own
//! tokenisers refuse such code, so this module has a tokeniser that accepts any text.

use crate::markdown::escape;

const KEYWORDS: &str = "as break const continue crate dyn else enum false fn for if impl in let \
    loop match mod move mut pub ref return self Self static struct super trait true type use where \
    while";

/// The code as HTML. Each coloured token is in a `<span>`, with a class that `base.css` styles.
pub fn rust(mut code: &str) -> String {
    let mut html = String::new();
    while !code.is_empty() {
        let (length, class) = first_token(code);
        let (token, rest) = code.split_at(length);
        html += &match class {
            Some(class) => format!("<span class=\"{class}\">{}</span>", escape(token)),
            None => escape(token),
        };
        code = rest;
    }
    html
}

/// The length in bytes of the token that `code` starts with, and its class.
fn first_token(code: &str) -> (usize, Option<&'static str>) {
    if code.starts_with("//") {
        return (code.find('\n').unwrap_or(code.len()), Some("comment"));
    }
    if let Some(length) = string_length(code).or_else(|| character_length(code)) {
        return (length, Some("string"));
    }
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let (word, rest) = code.split_at(code.find(|symbol| !is_in_word(symbol)).unwrap_or(code.len()));
    let class = match word.chars().next() {
        None => return (code.chars().next().map_or(0, char::len_utf8), None),
        Some(first) if first.is_ascii_digit() => Some("number"),
        Some(_) if KEYWORDS.split(' ').any(|keyword| keyword == word) => Some("keyword"),
        Some(first) if first.is_uppercase() => Some("type"),
        Some(_) if rest.starts_with('(') || rest.starts_with("!(") => Some("function"),
        Some(_) => None,
    };
    (word.len(), class)
}

/// The length of a literal such as `"a \" b"` or `r#"a " b"#`, if `code` starts with one.
fn string_length(code: &str) -> Option<usize> {
    if let Some(rest) = code.strip_prefix('r') {
        let hashes = &rest[..rest.len() - rest.trim_start_matches('#').len()];
        let inside = rest[hashes.len()..].strip_prefix('"')?;
        let (_, after) = inside.split_once(&format!("\"{hashes}"))?;
        return Some(code.len() - after.len());
    }
    let mut symbols = code.strip_prefix('"')?.chars();
    loop {
        match symbols.next()? {
            '"' => return Some(code.len() - symbols.as_str().len()),
            '\\' => _ = symbols.next(),
            _ => {}
        }
    }
}

/// The length of a literal such as `'a'` or `'\n'`. The lifetime `'a` has no closing quote.
fn character_length(code: &str) -> Option<usize> {
    let mut symbols = code.strip_prefix('\'')?.chars();
    let is_escape = symbols.next()? == '\\';
    let after = if is_escape {
        symbols.next();
        symbols.as_str().split_once('\'')?.1
    } else {
        symbols.as_str().strip_prefix('\'')?
    };
    Some(code.len() - after.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The HTML with each `<span class="number">1</span>` shortened to `«number 1»`.
    fn marked(code: &str) -> String {
        rust(code).replace("<span class=\"", "«").replace("\">", " ").replace("</span>", "»")
    }

    #[test]
    fn each_kind_of_token_has_its_class() {
        assert_eq!(
            marked("fn at(row: u8) -> Cell { // if 2 < 3\n9 * row"),
            "«keyword fn» «function at»(row: u8) -&gt; «type Cell» { «comment // if 2 &lt; 3»\n\
             «number 9» * row"
        );
    }

    #[test]
    fn a_literal_is_one_token_whatever_it_holds() {
        for literal in [r#""a \" // if""#, r##"r#"a " b"#"##, r#"'"'"#, r"'\''", r"'\u{feff}'"] {
            assert_eq!(
                marked(&format!("{literal};")),
                format!("«string {};", escape(literal) + "»")
            );
        }
    }

    #[test]
    fn a_lifetime_or_an_unfinished_literal_is_plain_text() {
        for code in ["x<'a, 'b>", "\"open", "r#\"open", "'", "'\\", "× é"] {
            assert_eq!(rust(code), escape(code));
        }
    }
}
