//! Finding functions in Python source, by their indentation.

use crate::source::Definition;

/// Each function at the top level of `source`, and each method of a class at the top level. A
/// method is named like `Budget.spend`. A function's `body` starts with the newline after its
/// docstring.
pub fn definitions(source: &str) -> Vec<Definition> {
    let lines = logical_lines(source);
    let (mut definitions, mut class) = (Vec::new(), None);
    // The lines of a function that we have already read.
    let mut inside = 0;
    for (index, line) in lines.iter().enumerate() {
        if line.indent == 0 {
            class = name_after("class ", line.text).map(|name| (name, line.start..line.end));
        }
        let Some(name) = name_after("def ", line.text).filter(|_| index >= inside) else {
            continue;
        };
        let rest = &lines[index + 1..];
        let block = rest.iter().take_while(|other| other.indent > line.indent).count();
        let docstring = rest[..block].first().filter(|first| first.text.starts_with("\"\"\""));
        let end = rest[..block].last().unwrap_or(line).end;
        inside = index + 1 + block;
        definitions.push(Definition {
            name: class.as_ref().map_or(name.into(), |(class, _)| format!("{class}.{name}")),
            whole: line.start..end,
            body: Some(docstring.unwrap_or(line).end..end),
            impl_head: class.as_ref().map(|(_, head)| head.clone()),
        });
    }
    definitions
}

fn name_after<'a>(keyword: &str, line: &'a str) -> Option<&'a str> {
    line.strip_prefix(keyword)?.split(['(', ':']).next().map(str::trim)
}

/// One statement. It continues on the next line while a bracket or a string is open.
struct Line<'a> {
    start: usize,
    /// The end of its last line, before the newline.
    end: usize,
    indent: usize,
    /// Its text, without the indentation.
    text: &'a str,
}

/// The statements of `source`. Blank lines and comments are left out.
fn logical_lines(source: &str) -> Vec<Line<'_>> {
    let (mut lines, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    let mut position = 0;
    while position <= source.len() {
        let rest = &source[position..];
        let mut length = rest.chars().next().map_or(1, char::len_utf8);
        match rest.chars().next() {
            Some('#') => length = rest.find('\n').unwrap_or(rest.len()),
            Some('"' | '\'') => length = string_length(rest),
            Some('(' | '[' | '{') => depth += 1,
            Some(')' | ']' | '}') => depth = depth.saturating_sub(1),
            Some('\n') if depth > 0 => {}
            Some('\n') | None => {
                let whole = &source[start..position];
                let text = whole.trim_start();
                if !text.is_empty() && !text.starts_with('#') {
                    let indent = whole.len() - text.len();
                    lines.push(Line { start, end: position, indent, text });
                }
                start = position + 1;
            }
            Some(_) => {}
        }
        position += length;
    }
    lines
}

/// The length of the string literal at the start of `text`, with its quotes.
pub fn string_length(text: &str) -> usize {
    let is_triple = text.starts_with("\"\"\"") || text.starts_with("'''");
    let (quote, mut rest) = text.split_at(if is_triple { 3 } else { 1 });
    while let Some(symbol) = rest.chars().next() {
        if let Some(after) = rest.strip_prefix(quote) {
            return text.len() - after.len();
        }
        if symbol == '\n' && !is_triple {
            break;
        }
        let mut symbols = rest.chars();
        symbols.nth(usize::from(symbol == '\\'));
        rest = symbols.as_str();
    }
    text.len() - rest.len()
}
