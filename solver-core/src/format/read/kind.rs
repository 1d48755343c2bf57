//! The kind of a line with no puzzle in one piece: a row of a grid, a rule, or words.

use super::field::LONG;
use super::row::{Role, Row, Style};
use super::split::{fields, is_bar, parts_cells, sheet_fields, symbols, words};
use super::token::{Content, Token, fits, is_cell};
use super::{margin, spelling};
use crate::format::Place;

pub enum Kind {
    Empty,
    /// A line between bands, or around a grid.
    Rule,
    /// A title or prose.
    Words,
    Row(Row),
    /// Too many cells for a row, from this byte of the line on.
    Spread(usize),
}

/// Reads the row in a line that starts at this place, or returns `None` for another format's.
type RowFormat = fn(&str, Place) -> Option<Row>;

/// The formats with a row of a grid in each line. The first to know a line reads it, and a line
/// that none knows is taken symbol by symbol or word by word.
const ROW_FORMATS: &[RowFormat] = &[spelling::long_cells, spelling::sheet, spelling::framed];

/// With more cells than this, a line is a puzzle cut short and not a row that runs over.
const WIDEST: usize = 25;

pub fn classify(line: &str, start: Place) -> Kind {
    if line.len() > LONG {
        let (all, cells) = count(line);
        return if 10 * cells > 9 * all && !is_rule(line) { Kind::Spread(0) } else { Kind::Words };
    }
    let line = margin::before_remark(line);
    let from = margin::after_label(line);
    let (text, start) = (&respelled(&line[from..]), start.after(&line.as_bytes()[..from]));
    match ROW_FORMATS.iter().find_map(|format| format(text, start)) {
        Some(row) => Kind::Row(row),
        None => match of_loose_cells(text, start, from) {
            Kind::Row(row) if margin::is_title(line) => {
                Kind::Row(Row { role: Role::Heading, ..row })
            }
            kind => kind,
        },
    }
}

/// The row in a line of words, if it has a run of just nine cells, packed or spaced.
pub fn amid_words(line: &str, start: Place) -> Option<Row> {
    let ends_word = |it: char| parts_cells(it) || "<>=:".contains(it);
    let words = Vec::from_iter(fields(line.get(..line.len().min(LONG))?, start, ends_word));
    let is_cells = |(_, word): &(Place, &str)| word.chars().all(is_cell);
    let runs = words.chunk_by(|a, b| is_cells(a) == is_cells(b)).filter(|run| is_cells(&run[0]));
    let mut rows = runs.chain(words.chunks(1).filter(|it| is_cells(&it[0]))).map(|run| {
        Vec::from_iter(run.iter().flat_map(|&(place, word)| symbols(word, place, |_| false)))
    });
    rows.find(|cells| cells.len() == 9).map(|cells| Row::new(cells, Style::AmidWords))
}

/// How many symbols there are, and how many of them are cells.
fn count(text: &str) -> (usize, usize) {
    let symbols = text.chars().filter(|&it| !parts_cells(it));
    (symbols.clone().count(), symbols.filter(|&it| is_cell(it)).count())
}

/// The text with the usual signs for a list's empty strings, and for bars that are written `!`.
fn respelled(text: &str) -> String {
    let is_triad = |part: &str| count(part) == (3, 3);
    if text.contains(['[', '{']) {
        text.replace("''", "0 ").replace("\"\"", "0 ")
    } else if !text.contains(is_bar)
        && text.trim().trim_matches('!').split('!').map(is_triad).eq([true; 3])
    {
        text.replace('!', "|")
    } else {
        text.to_string()
    }
}

/// With no fields or frame to go by, a cell is either each word or each symbol.
fn of_loose_cells(text: &str, start: Place, from: usize) -> Kind {
    let (all, cells) = count(text);
    let (words, has_bars) = (words(text, start), text.contains(is_bar));
    let symbols = symbols(text, start, parts_cells);
    let style = if words.len() == 1 { Style::Packed } else { Style::Spaced };
    let row = |cells| Kind::Row(Row::new(cells, if has_bars { Style::Barred } else { style }));
    let fields = sheet_fields(text, start).unwrap_or_default();
    match (words.len(), symbols.len()) {
        _ if fields.len() > 60 && fits(&fields, fields.len() / 3) && cells > all / 2 => {
            Kind::Spread(from)
        }
        // In a sheet, a title has empty fields beside it.
        _ if fields.len() >= 9 && fields.iter().filter(|it| !it.text.is_empty()).count() == 1 => {
            Kind::Words
        }
        (_, 0) if from > 0 => Kind::Words,
        (_, 0) => Kind::Empty,
        // `--- --- ---` may be an empty row, and so may the same with a slip in it.
        (_, 9) | (3.., 8 | 10)
            if fits(&symbols, 0) && symbols.iter().all(|it| it.text == symbols[0].text) =>
        {
            row(symbols)
        }
        _ if is_rule(text) => Kind::Rule,
        // Nine groups of nine are a whole puzzle, unless each is all the candidates in order.
        (9, 81) if words.iter().any(|word| word.text != "123456789") => Kind::Spread(from),
        (9, _) if fits(&words, 2) && words.iter().all(Token::is_short) => row(words),
        _ if has_slips(&words, &symbols) => row(symbols),
        _ if is_ragged_marks(&words, has_bars) => row(words),
        // Other sizes of Sudoku, with numbers or with letters.
        (12 | 16 | 25, _) if words.iter().all(|word| word.text.len() <= 2) && 2 * cells > all => {
            row(words)
        }
        (..=5, 12 | 16 | 25) if is_lettered(text) => row(symbols),
        (_, ..=WIDEST) if cells == all => row(symbols),
        (_, 60..) if 10 * cells >= 9 * all => Kind::Spread(from),
        (81, _) if fits(&words, 2) => Kind::Spread(from),
        _ if cells == all => Kind::Spread(from),
        _ => Kind::Words,
    }
}

/// A row with a slip in it has one letter, or O for each zero.
/// A title such as `Grid 12345` has more.
fn has_slips(words: &[Token], symbols: &[Token]) -> bool {
    let is_lettered_zeros = symbols.len() == 9
        && symbols.iter().all(|it| it.is_known() || it.text.eq_ignore_ascii_case("o"));
    let starts_with_word = symbols.iter().take(2).all(|it| !it.is_known());
    let is_titled = starts_with_word
        || words.len() == 2 && !fits(symbols, 0) && words[0].text.chars().count() > 1;
    let slips = 1 + usize::from(symbols.len() == 11 && words.len() > 2);
    is_lettered_zeros || (8..=11).contains(&symbols.len()) && fits(symbols, slips) && !is_titled
}

/// Pencil marks, with too few cells or too many.
fn is_ragged_marks(words: &[Token], has_bars: bool) -> bool {
    (5..=12).contains(&words.len())
        && fits(words, if has_bars { 2 } else { 0 })
        && words.iter().all(Token::is_short)
        && words.iter().any(|it| matches!(it.content(), Content::Marks(_)))
}

fn is_lettered(text: &str) -> bool {
    text.contains('.')
        && text.chars().all(|it| parts_cells(it) || is_cell(it) || it.is_ascii_uppercase())
}

fn is_rule(text: &str) -> bool {
    let is_box_line = |symbol: char| ('\u{2500}'..='\u{257f}').contains(&symbol) && !is_bar(symbol);
    let is_stroke = |symbol: char| "-=_~*–—".contains(symbol) || is_box_line(symbol);
    let is_joint = |symbol: char| "+.:#`".contains(symbol) || parts_cells(symbol);
    text.chars().filter(|&it| is_stroke(it)).count() >= 3
        && text.chars().all(|it| is_stroke(it) || is_joint(it))
}
