//! Whether a file of entries is lines, a table or JSON, from its first lines.

use super::names::{Fit, fit, is_answer};
use super::split::fields;
use super::token::{is_blank, is_space};
use super::tree::Tree;
use super::{csv, json, margin};
use crate::format::{Place, ReadError};

/// If so many bytes have not told, it is lines.
const SAMPLE: usize = 1 << 16;

/// How some files start that people may expect to be read. A PDF can go far without a zero byte.
const NOT_TEXT: [(&[u8], &str); 3] = [
    (b"%PDF-", "a PDF"),
    (b"PK\x03\x04", "a zip file, such as .xlsx or .ods; unpack it, or save it as CSV"),
    (b"\x1f\x8b", "a gzip file; unpack it first"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// Each line is an entry.
    Lines,
    /// Each line is an object of JSON, or else empty and no entry.
    JsonLines,
    /// Each line is a row of a grid.
    Blocks,
    /// It has a header, on this line.
    Table { line: u64 },
    /// JSON starts on this line, and takes no notice of lines.
    Json { line: u64 },
}

/// Refuses a file that starts so, if it is of a well-known kind that is not text.
pub fn check_is_text(start: &[u8]) -> Result<(), ReadError> {
    let found = NOT_TEXT.iter().find(|(opening, _)| start.starts_with(opening));
    found.map_or(Ok(()), |(_, kind)| Err(ReadError::NotText(kind)))
}

/// The shape of a file that starts so, or `None` if that takes more of it to tell.
pub fn of(
    start: &[u8],
    is_all: bool,
    side: usize,
    column: Option<&str>,
) -> Result<Option<Shape>, ReadError> {
    check_is_text(start)?;
    let is_enough = is_all || start.len() >= SAMPLE;
    let text = String::from_utf8_lossy(&start[..start.len().min(SAMPLE)]);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let whole_lines = if is_enough { &text } else { text.rsplit_once('\n').map_or("", |it| it.0) };
    let lines = (1..).zip(whole_lines.lines().map(|line| line.trim_matches(is_space)));
    let lines = Vec::from_iter(lines.filter(|(_, it)| !it.is_empty() && !is_aside(it)));

    let mut rows = 0;
    for (at, &(line, text)) in lines.iter().enumerate() {
        let next = lines.get(at + 1).map(|&(_, next)| next);
        if at == 0 && text.starts_with(['{', '[']) {
            let rest = &whole_lines[whole_lines.find(text).unwrap_or(0)..];
            match of_bracket((line, text), next, side) {
                Some(shape) => return Ok(Some(shape)),
                None if next.is_none() && !is_enough => return Ok(None),
                None if text.starts_with("[\"")
                    || json::starts(rest.as_bytes(), true) == Some(true) =>
                {
                    return Ok(Some(Shape::Json { line }));
                }
                None => {}
            }
        }
        if is_header(text, next, side, column) {
            return Ok(Some(Shape::Table { line }));
        } else if is_whole(text, side) {
            return Ok(Some(Shape::Lines));
        }
        rows += usize::from(
            text.chars().filter(|&it| is_cell(it, side)).count() >= side && !has_words(text),
        );
        if rows == side.min(6) {
            return Ok(Some(Shape::Blocks));
        }
    }
    Ok(is_enough.then_some(Shape::Lines))
}

/// The shape of a file whose first line starts with a bracket, if that and the next line tell.
fn of_bracket((line, text): (u64, &str), next: Option<&str>, side: usize) -> Option<Shape> {
    let starts_object = |text: &str| text.len() > 1 && text.starts_with('{');
    match Tree::parse_python(text) {
        Ok(Tree::List(items)) if items.iter().any(|item| is_entry(item, side)) => {
            Some(Shape::Json { line })
        }
        Ok(Tree::List(_)) => is_whole(text, side).then_some(Shape::Lines),
        Ok(_) => Some(Shape::JsonLines),
        // The first of JSON Lines is broken.
        Err(_) => {
            (starts_object(text) && next.is_some_and(starts_object)).then_some(Shape::JsonLines)
        }
    }
}

/// Whether a line has too few cells to be even a broken puzzle.
pub fn is_title(line: &str, side: usize) -> bool {
    3 * line.chars().filter(|&symbol| is_cell(symbol, side)).count() < side * side
        || has_words(line) && !is_whole(line, side)
}

/// Whether a line is a comment, or only the fence of a listing in Markdown.
pub fn is_aside(line: &str) -> bool {
    margin::is_comment(line) || line.starts_with("```") && line.len() < 16
}

/// A model's "no solution" is no header. So a name with a space counts only above a row that has as
/// many fields.
fn is_header(line: &str, next: Option<&str>, side: usize, column: Option<&str>) -> bool {
    let separator = csv::separator(line);
    let names = Vec::from_iter(
        line.split(separator).map(|it| it.trim_matches(|it| it == '"' || is_space(it))),
    );
    let is_known = |name: &&str| {
        is_answer(name)
            || fit(name) != Fit::Unknown && names.len() > 1
            || fit(name).is_sure()
            || column.is_some_and(|it| it.eq_ignore_ascii_case(name))
    };
    let is_above_row =
        names.len() > 1 && next.is_some_and(|it| it.split(separator).count() >= names.len());
    let is_name = |name: &&str| !name.contains([' ', ':', '.']) || column == Some(name);
    // A sheet's title has empty fields after it.
    let is_title = names.len() > 2
        && names.iter().filter(|name| !name.is_empty()).count() == 1
        && !next.is_some_and(|it| is_whole(it, side));
    !is_title
        && names.iter().any(is_known)
        && !is_whole(line, side)
        && (is_above_row || names.iter().all(is_name))
}

/// Whether an element of a list is an entry, and not a row or a cell of one grid.
pub fn is_entry(item: &Tree, side: usize) -> bool {
    let text = item.to_text();
    matches!(item, Tree::Object(_)) || is_whole(&text, side) || text.len() > 8 * side
}

/// Whether some text has most of the cells of a grid.
pub fn is_whole(text: &str, side: usize) -> bool {
    let cells = text.chars().filter(|&symbol| is_cell(symbol, side) && symbol != '-').count();
    3 * cells > 2 * side * side
}

/// The runs in a line that are nearly as long as a grid, such as a puzzle and its answer.
pub fn grids_in(line: &str, start: Place, side: usize) -> Vec<(Place, &str)> {
    let parts = |symbol| is_space(symbol) || ",;:|\"'`()[]".contains(symbol);
    fields(line, start, parts).filter(|(_, field)| is_whole(field, side)).collect()
}

fn is_cell(symbol: char, side: usize) -> bool {
    is_blank(symbol) || symbol.to_digit(36).is_some_and(|value| value as usize <= side.max(9))
}

pub fn has_words(line: &str) -> bool {
    line.split(|symbol: char| !symbol.is_lowercase()).any(|word| word.len() > 2)
}
