//! A whole puzzle somewhere in one line: among ids, ratings and comments, or spread over it.

use super::cells::{Item, assemble};
use super::field::{
    LONG, is_full, is_nearly_a_puzzle, is_rounded, is_unsolved, run, spread, unpunctuated,
};
use super::names::{Fit, fit};
use super::out::Out;
use super::split::{fields, symbols, words};
use super::token::{Token, is_blank, is_cell, is_space};
use super::{fpuzzles, hodoku, link};
use crate::format::{Place, Remark};

/// Reads the puzzle in a line that starts at this place, or returns `None` for another format's.
type LineFormat = fn(&str, Place, &mut Out) -> Option<Item>;

/// The formats with a whole puzzle in one line. The first to know a line reads it.
const LINE_FORMATS: &[LineFormat] = &[
    fpuzzles::link,
    hodoku::library,
    hodoku::suffixed,
    link::find,
    in_a_field,
    fpuzzles::other_link,
];

/// The puzzle that stands in the line, if there is one.
pub fn find(text: &str, start: Place, out: &mut Out) -> Option<Item> {
    LINE_FORMATS.iter().find_map(|format| format(text, start, out))
}

#[rustfmt::skip]
fn ends_field(symbol: char) -> bool {
    is_space(symbol) || matches!(
        symbol,
        ',' | ';' | ':' | '|' | '"' | '\'' | '`' | '=' | '&' | '/' | '#'
            | '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>'
    )
}

/// Where a line has a puzzle with blanks, if it does.
pub fn unsolved(text: &str, start: Place) -> Option<Place> {
    fields(text, start, ends_field).find(|(_, field)| is_unsolved(field)).map(|(place, _)| place)
}

/// The first run of about 81 cells, unless it is labelled as the solution of a later one.
fn in_a_field(text: &str, start: Place, out: &mut Out) -> Option<Item> {
    let (text, mut label, mut found) = (link::taken_apart(text), "", Vec::new());
    for (place, field) in fields(&text, start, ends_field) {
        if is_nearly_a_puzzle(field) || is_rounded(field) {
            found.push((label, place, field));
            label = "";
        } else {
            label = field;
        }
    }
    let is_solution = |label| found.len() > 1 && fit(label) == Fit::Solution;
    let first = found.iter().position(|&(label, _, field)| !(is_solution(label) && is_full(field)));
    let (_, place, field) = *found.get(first.unwrap_or(0))?;
    // What follows is usually the solution, which has no blanks.
    if let Some(&(_, place, _)) = found.iter().find(|it| it.1 != place && is_unsolved(it.2)) {
        out.note(place, Remark::SecondPuzzle);
    }
    Some(match field.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")) {
        // Bold, in Markdown.
        Some(inner) if inner.len() == 81 && !inner.contains('*') => run(inner, place.right(2)),
        _ if field.len() > 81 && text.contains(|it: char| it.is_alphabetic() && !is_cell(it)) => {
            run(unpunctuated(field), place)
        }
        _ => run(field, place),
    })
}

/// The error for a field that is far too short for a puzzle, but has too many blanks for a number.
pub fn cut_short(text: &str, start: Place) -> Option<Item> {
    // One kind of blank, often, and in several runs:
    // unlike an id, or the dots in a list of contents.
    let is_cut_with = |field: &str, blank: char| {
        field.chars().all(|it| it == blank || matches!(it, '1'..='9'))
            && 3 * field.matches(blank).count() >= field.len()
            && field.split(blank).filter(|digits| !digits.is_empty()).count() >= 3
    };
    let is_cut = |field: &str| {
        field.len() >= 24
            && field.chars().find(|&it| is_blank(it)).is_some_and(|blank| is_cut_with(field, blank))
    };
    let (place, field) = fields(text, start, ends_field).find(|(_, field)| is_cut(field))?;
    Some(run(field, place))
}

/// Nine groups of nine cells, with words around them and no other cells next to them.
pub fn in_groups(text: &str, start: Place) -> Option<Item> {
    if text.len() > LONG {
        return None;
    }
    let words = words(text, start);
    let is_cells = |word: &Token| word.text.chars().all(is_cell);
    let is_puzzle = |groups: &&[Token]| {
        groups.len() == 9 && groups.iter().all(|it| is_cells(it) && it.text.chars().count() == 9)
    };
    let mut found = words.chunk_by(|a, b| is_cells(a) == is_cells(b)).filter(is_puzzle);
    let groups = found.next().filter(|_| found.next().is_none())?;
    let cells = groups.iter().flat_map(|it| symbols(&it.text, it.place, |_| false));
    Some(assemble(&Vec::from_iter(cells), start))
}

/// Text that has to be one puzzle.
pub fn whole(text: &str, start: Place, out: &mut Out) -> Item {
    find(text, start, out).unwrap_or_else(|| spread(text, start))
}
