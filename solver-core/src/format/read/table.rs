//! CSV and its kin, with a header and a puzzle in each row.

use super::cells::Item;
use super::csv::{self, Fields, Splitter};
use super::field::{self, LONG, is_full, is_nearly_a_puzzle, is_rounded, is_unsolved};
use super::line;
use super::names::{Fit, fit};
use super::out::Out;
use super::token::{FEWEST_CLUES, cell_count, is_space};
use crate::format::error::broken;
use crate::format::{Fault, Place, Remark};

/// A quoted field may run over this many lines.
const MOST_LINES: usize = 200;

#[derive(Default)]
pub struct Table {
    separator: char,
    splitter: Splitter,
    header: String,
    fits: Vec<Fit>,
    /// Whether a row has shown that this is a table, and not a title with a comma in it.
    is_confirmed: bool,
    /// Which field is the puzzle, once a row has had one.
    column: Option<usize>,
    /// The lines so far of a row that is inside quotes.
    lines: Vec<(Place, String)>,
}

/// What a table made of a line.
pub enum Taken {
    Row(Item),
    /// It is padding, the header again, or part of a quoted field.
    Yes,
    No,
    /// A quote before it was never closed, so the caller must [`give_up`](Table::give_up).
    Unclosed,
}

impl Table {
    /// The table that this line would be the header of.
    pub fn under(header: &str, start: Place) -> Option<Box<Table>> {
        let separator = csv::separator(header);
        let has_name = || header.split(separator).any(|name| fit(name) != Fit::Unknown);
        if header.len() > LONG || !header.contains(separator) || !has_name() {
            return None;
        }
        let splitter = Splitter::new(separator);
        let mut table = Table { separator, splitter, header: header.into(), ..Table::default() };
        table.fits = table.split(header, start)?.iter().map(|(_, name)| fit(name)).collect();
        table.lines.clear();
        Some(Box::new(table))
    }

    pub fn is_in_quotes(&self) -> bool {
        !self.lines.is_empty()
    }

    pub fn is_confirmed(&self) -> bool {
        self.is_confirmed
    }

    pub fn read(&mut self, start: Place, text: &str, is_comment: bool, out: &mut Out) -> Taken {
        // A first field such as `#7` is an id.
        let has_id = (self.is_confirmed || text.len() > 81) && !text.trim_start().starts_with("# ");
        if self.is_in_quotes() {
            return self.read_in_quotes(start, text, out);
        } else if is_comment && !has_id {
            return Taken::No;
        } else if self.is_padding(text) || text.trim_start_matches('\u{feff}') == self.header {
            return Taken::Yes;
        } else if let Some((at, _)) = self.plain_row(text.as_bytes()) {
            return Taken::Row(field::run(&text[at..at + 81], start.right(at)));
        }
        self.split(text, start).map_or(Taken::Yes, |fields| self.row(&fields, out))
    }

    fn read_in_quotes(&mut self, start: Place, text: &str, out: &mut Out) -> Taken {
        // A later row's quote may seem to close the field, and then that row would be inside it.
        let has_row = |(_, field): &(Place, String)| {
            let mut later = field.lines().skip(1).flat_map(|it| it.split(['"', ',', ';', '\t']));
            later.any(is_nearly_a_puzzle)
        };
        match self.split(text, start) {
            None if self.lines.len() <= MOST_LINES => Taken::Yes,
            Some(fields) if !fields.iter().any(has_row) => self.row(&fields, out),
            _ => Taken::Unclosed,
        }
    }

    /// Whether a line is empty fields or a rule. Under a title, nine empty fields are a sheet's.
    fn is_padding(&self, text: &str) -> bool {
        text.chars().all(|it| it == self.separator || is_space(it) || "\"-:|".contains(it))
            && (self.is_confirmed
                || self.fits.iter().filter(|&&it| it != Fit::Unknown).count() > 1
                || text.matches(self.separator).count() < 8)
    }

    /// Where the puzzle starts and the row ends, if `text` starts with a row that has no quotes, 81
    /// characters in the puzzle's column and no second puzzle. Most rows do, and need no copying.
    #[inline(always)]
    pub fn plain_row(&self, text: &[u8]) -> Option<(usize, usize)> {
        let (wanted, separator) = (self.column?, self.separator as u8);
        let is_plain =
            |&byte: &u8| matches!(byte, b' '..=b'~') & (byte != b'"') & (byte != separator);
        let (mut end, mut found) = (0, None);
        for column in 0.. {
            // Testing 81 characters at once is quicker than searching for the field's end.
            end += match text[end..].first_chunk::<81>() {
                Some(field) if column == wanted => {
                    found = Some(end);
                    field.iter().fold(true, |all, byte| all & is_plain(byte)).then_some(81)?
                }
                Some(field) if is_full(field) => 81,
                _ => text[end..].iter().take(80).take_while(|byte| is_plain(byte)).count(),
            };
            match text.get(end) {
                Some(&byte) if byte == separator && end < LONG => end += 1,
                None | Some(b'\n' | b'\r') => break,
                Some(_) => return None,
            }
        }
        Some((found?, end))
    }

    fn fit(&self, column: usize) -> Fit {
        self.fits.get(column).copied().unwrap_or(Fit::Unknown)
    }

    /// Whether a row with no puzzle is the header of another table, and not a row that is broken.
    fn is_header(&self, fields: &Fields) -> bool {
        let as_name =
            |name: &str| if name.contains(char::is_numeric) { Fit::Unknown } else { fit(name) };
        let names = Vec::from_iter(fields.iter().map(|(_, name)| as_name(name)));
        // One name in a row of the usual shape may be a mere word, such as a source called
        // `sudoku`.
        let is_unlike_row = names.len() != self.fits.len()
            || names.iter().filter(|&&name| name != Fit::Unknown).count() > 1
            || self.column.is_none_or(|column| names.get(column) != Some(&Fit::Unknown));
        is_unlike_row
            && names.iter().any(|name| matches!(name, Fit::Puzzle(_)))
            && fields.iter().all(|(_, name)| name.trim().parse::<f64>().is_err())
    }

    /// Whether a first row with no puzzle belongs to the header, and is not prose or a sheet's.
    fn is_broken_row(&self, fields: &Fields) -> bool {
        let is_terse = self.separator == '|' || !self.header.trim().contains(' ');
        fields.len() == self.fits.len()
            && (fields.len() < 9 || fields.iter().any(|(_, field)| field.len() > 12))
            && (is_terse || self.fits.contains(&Fit::Solution))
    }

    /// The column for a row's puzzle, if the row is part of this table. What a column holds counts
    /// for more than a vague name: `board` may be the solution, and `to_be_solved` the puzzle.
    fn column_for(&mut self, fields: &Fields) -> Option<usize> {
        let text = |column: usize| fields.get(column).map_or("", |(_, text)| text.trim());
        let is_grid = |&it: &usize| field::is_spread(text(it)) || is_rounded(text(it));
        let rank = |&it: &usize| (!self.fit(it).is_sure(), is_full(text(it)), self.fit(it));
        let likely = (0..fields.len()).filter(is_grid).min_by_key(rank);
        let is_named = |&it: &usize| match self.fit(it) {
            Fit::Unknown => likely.is_none() || cell_count(text(it)) >= FEWEST_CLUES,
            fit => fit != Fit::Solution,
        };
        let named = (0..self.fits.len()).filter(is_named).min_by_key(|&it| self.fit(it));
        match (self.column, likely) {
            (_, None) if self.is_header(fields) => None,
            // A full grid where the puzzle should be, and a puzzle elsewhere: another file's row.
            (Some(column), _)
                if is_full(text(column)) && (0..fields.len()).any(|it| is_unsolved(text(it))) =>
            {
                None
            }
            (Some(column), _) => Some(column),
            // The puzzle is broken, but its solution still shows that this is a table.
            (None, Some(it)) if self.fit(it) == Fit::Solution && is_full(text(it)) => {
                named.or(likely)
            }
            (None, Some(column)) => Some(*self.column.insert(column)),
            (None, None) => named.filter(|_| self.is_confirmed || self.is_broken_row(fields)),
        }
    }

    fn row(&mut self, fields: &Fields, out: &mut Out) -> Taken {
        self.lines.clear();
        let column = (fields.len() > 1).then(|| self.column_for(fields)).flatten();
        let Some(column) = column else { return Taken::No };
        self.is_confirmed = true;
        let others = fields.iter().enumerate().filter(|&(at, _)| at != column);
        if let Some((_, (place, _))) = others.into_iter().find(|(_, it)| is_unsolved(it.1.trim())) {
            out.note(*place, Remark::SecondPuzzle);
        }
        let item = match fields.get(column) {
            Some((place, text)) if is_rounded(text.trim()) => Err(Fault::Rounded.at(*place)),
            Some((place, text)) if text.trim().is_empty() => {
                Err(broken(*place, "the field for the puzzle is empty"))
            }
            Some((place, text)) => line::whole(text, *place, out),
            None => {
                let (found, wanted) = (fields.len(), column + 1);
                let why = format!(
                    "this row has {found} fields, and the puzzle should be in field {wanted}"
                );
                Err(broken(fields[0].0, why))
            }
        };
        Taken::Row(item)
    }

    /// Reports the quote that is open, if one is, and returns the lines after it.
    pub fn give_up(&mut self, out: &mut Out) -> Vec<(Place, String)> {
        let mut lines = std::mem::take(&mut self.lines);
        if !lines.is_empty() {
            let why = match lines.len() {
                ..=MOST_LINES => "this quote is never closed".to_string(),
                _ => format!("this quote is not closed within {MOST_LINES} lines"),
            };
            let (start, line) = lines.remove(0);
            let quote = start.after(&line.as_bytes()[..line.rfind('"').unwrap_or(0)]);
            out.emit(Err(broken(quote, why)));
        }
        lines
    }

    /// Parses one more line, and returns the row's fields unless it ends inside quotes.
    fn split(&mut self, text: &str, start: Place) -> Option<Fields> {
        let is_new = !self.is_in_quotes();
        self.lines.push((start, text.to_string()));
        self.splitter.split(text, start, is_new)
    }
}
