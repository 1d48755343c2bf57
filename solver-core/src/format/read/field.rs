//! A piece of text that is one whole puzzle, or looks like one.

use super::cells::{self, Item, assemble};
use super::split::{parts_cells, sheet_fields, symbols, words};
use super::token::{Token, cell_count, is_blank, is_cell};
use crate::format::{Fault, Place};

/// Lines past this length are not taken apart cell by cell. A Sukaku with spaces is shorter.
pub const LONG: usize = 4096;

/// Whether a field is a puzzle, or so like one that it must be reported.
pub fn is_nearly_a_puzzle(field: &str) -> bool {
    if field.len() < 60 {
        return false;
    }
    let (length, cells) =
        (field.chars().count(), field.chars().filter(|&it| is_cell(it) || it == '+').count());
    let is_larger = cells::other_side(length).is_some()
        && field.chars().all(|it| is_cell(it) || it.is_alphanumeric());
    // A row of dashes or stars is a rule.
    (10 * cells >= 9 * length || is_larger && 3 * cells >= length)
        && (field.contains(char::is_numeric) || !field.contains(['-', '*', '_', '–', '—']))
}

/// Whether a field has about a puzzle's worth of cells, with little else between them.
pub fn is_spread(field: &str) -> bool {
    let cells = cell_count(field);
    cells >= 60 && 3 * cells > field.len()
}

/// What a spreadsheet makes of 81 digits, such as `8.09003E+76`.
pub fn is_rounded(field: &str) -> bool {
    field.len() < 60
        && field.contains(['e', 'E'])
        && field.replace(',', ".").parse::<f64>().is_ok_and(|it| (1e50..1e82).contains(&it))
}

/// Whether a field is 81 digits with no blank, as a solution is.
#[inline(always)]
pub fn is_full(field: impl AsRef<[u8]>) -> bool {
    let digits = <&[u8; 81]>::try_from(field.as_ref());
    digits.is_ok_and(|it| it.iter().fold(true, |all, byte| all & matches!(byte, b'1'..=b'9')))
}

/// Whether a field holds a puzzle with blanks, which no solution has.
pub fn is_unsolved(field: &str) -> bool {
    field.len() >= 81 && field.contains(is_blank) && is_nearly_a_puzzle(field)
}

/// A puzzle in a sentence or a link, less a mark or a file's ending that cannot be more cells.
pub fn unpunctuated(field: &str) -> &str {
    let Some((puzzle, rest)) = field.split_at_checked(81) else { return field };
    let is_ending =
        |it: &str| it.len() > 1 && it.chars().all(char::is_alphabetic) && !it.chars().all(is_cell);
    let is_punctuation = match rest {
        "!" => true,
        "." | "?" => puzzle.contains('0') && !puzzle.contains(rest),
        _ => rest.strip_prefix('.').is_some_and(is_ending),
    };
    if is_punctuation { puzzle } else { field }
}

/// Cells with nothing between them.
pub fn run(field: &str, place: Place) -> Item {
    if let Some(line) = field.as_bytes().try_into().ok().filter(cells::are_plain) {
        return Ok(cells::plain(&line, place));
    }
    if is_rounded(field) {
        return Err(Fault::Rounded.at(place));
    }
    if field.len() > LONG {
        return Err(cells::wrong_length(field.chars().count(), place, place.right(81)));
    }
    of_symbols(&symbols(field, place, |_| false), place)
}

/// Cells with spaces, commas, bars or brackets between them.
pub fn spread(text: &str, start: Place) -> Item {
    if text.len() > LONG {
        return run(text, start);
    }
    let (words, symbols) = (words(text, start), symbols(text, start, parts_cells));
    match sheet_fields(text, start) {
        _ if words.len() == 81 && symbols.len() != 729 => assemble(&words, start),
        Some(fields) if fields.len() > 60 && symbols.len() != 81 => assemble(&fields, start),
        _ if symbols.len() < 700 && words.len() > 60 && symbols.len() != 81 => {
            assemble(&words, start)
        }
        _ => of_symbols(&symbols, start),
    }
}

fn of_symbols(symbols: &[Token], start: Place) -> Item {
    if (700..760).contains(&symbols.len()) {
        cells::sukaku(symbols, start)
    } else {
        assemble(symbols, start)
    }
}
