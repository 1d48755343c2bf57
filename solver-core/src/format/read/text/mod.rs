//! Finding grids in lines of text. The text may be a whole file, a field of a table or a JSON
//! string.
//!
//! | File | Its job |
//! |---|---|
//! | `line` | Classifies one line |
//! | `markup`, `words` | Takes the tags, labels and remarks off a line, and splits it |
//! | `run` | Finds whole grids in one line |
//! | `row`, `spaces` | Finds the cells of a line that is one row |
//! | `segmenter`, `layout` | Holds the rows, and finds which are grids |
//! | `block` | Finds the side of some rows, and takes off their labels and margins |
//! | `around` | Joins a grid to its rules, and to the later positions of its game |

mod around;
mod block;
mod layout;
mod line;
mod markup;
mod row;
mod run;
mod segmenter;
mod spaces;
mod words;

use self::around::{Around, Section};
use self::layout::Gap;
use self::line::Line;
use self::row::{Role, Row, Style};
pub use self::run::{WIDEST_ROW, whole};
use self::segmenter::Segmenter;
use self::words::Word;
use super::cell::plain_count;
use super::signature::sukaku;
use super::{
    Cell, Draft, Expected, Findings, InputFormat, Item, Place, Remark, SizeFrom, is_unsolved,
    place_of, plain,
};

/// No classic puzzle has fewer clues than this. So a line with fewer cells is unlikely to be a
/// puzzle that was missed.
const FEWEST_CLUES: usize = 17;

#[derive(Default)]
pub struct Text {
    segmenter: Segmenter,
    around: Around,
    /// The cells so far of a Sukaku that is split over several lines.
    folded: Vec<Cell>,
    /// A grid has started.
    pub has_begun: bool,
    /// The latest puzzle was on one line, so a line of text here may be a damaged puzzle.
    is_among_lines: bool,
    lines: u64,
    /// How many of the first puzzles had a number on the line above. If only one did, that number
    /// is a count of the puzzles. If several did, the numbers are titles.
    numbers: u64,
    count: Option<(Place, u64)>,
}

impl Text {
    pub fn read(&mut self, start: Place, line: &str, found: &mut Findings) {
        let trimmed = line.trim_start_matches('\u{feff}').trim();
        if trimmed.is_empty() && !line.contains("\t\t\t") {
            self.gap(Gap::EMPTY_LINE, found);
        } else if is_comment(trimmed) {
            self.gap(Gap::EMPTY_LINE, found);
            self.around.comment(trimmed);
            let words = words::words(line, start);
            let mut grids = run::find(&words, found.expected).into_iter().map(|(item, _)| item);
            if let Some(item) = grids.find(is_unsolved) {
                found.note(place_of(&item), Remark::PuzzleInComment);
            }
        } else if found.expected.format == InputFormat::Sukaku {
            self.fold(&words::words(line, start), found);
        } else if let Some(section) = self.around.section_named(trimmed) {
            self.end_rows(found);
            self.around.section = section;
        } else if self.around.section == Section::Unknown {
            if plain_count(line) >= 9 {
                found.note(start, Remark::Skipped);
            }
        } else {
            self.take(line::classify(line, start, found), start, line, found);
        }
        self.collect(found);
    }

    fn take(&mut self, kind: Line, start: Place, line: &str, found: &mut Findings) {
        let is_words =
            matches!(kind, Line::Gap(Gap::TITLE) | Line::Row(Row { role: Role::Words, .. }));
        match kind {
            Line::Puzzles(items) => items.into_iter().for_each(|item| self.line(item, found)),
            Line::Statements(statements) => {
                self.end_rows(found);
                statements.into_iter().for_each(|statement| self.around.state(statement));
            }
            Line::Row(row) => {
                let is_sure = row.role == Role::Cells || row.spaced_out.is_some();
                self.has_begun |= is_sure;
                self.is_among_lines &= !is_sure;
                self.around.is_touching = !is_words;
                self.segmenter.push(row, found);
            }
            Line::Gap(gap) => self.gap(gap, found),
        }
        if is_words {
            self.around.title(line);
            if self.is_among_lines || plain_count(line) >= FEWEST_CLUES {
                found.note(start, Remark::Skipped);
            }
        }
    }

    fn gap(&mut self, line: Gap, found: &mut Findings) {
        self.segmenter.push_gap(line, found);
        if line.rules == 0 {
            self.collect(found);
            self.around.space();
        }
    }

    fn fold(&mut self, words: &[Word], found: &mut Findings) {
        if words::length(words) > 81 {
            self.finish(found);
        }
        self.folded.extend(words.iter().flat_map(Word::symbols));
        if self.folded.len() >= 729 {
            self.finish(found);
        }
    }

    /// Handles a puzzle that is written on one line.
    fn line(&mut self, item: Item, found: &mut Findings) {
        let is_first = self.lines == self.numbers;
        if let Some(number) = is_first.then(|| self.segmenter.take_number()).flatten() {
            self.numbers += 1;
            self.count = Some(number).filter(|_| self.numbers == 1);
        }
        self.end_rows(found);
        self.has_begun |= item.is_ok();
        self.around.push_line(item, found);
        (self.lines, self.is_among_lines) = (self.lines + 1, true);
    }

    fn collect(&mut self, found: &mut Findings) {
        for (item, is_starred) in self.segmenter.done.drain(..) {
            self.has_begun |= item.is_ok();
            self.around.push_grid(item, is_starred, found);
        }
    }

    fn end_rows(&mut self, found: &mut Findings) {
        self.segmenter.close(found);
        self.collect(found);
    }

    /// Outputs a grid that is complete, because the input has paused at the end of a line.
    pub fn pause(&mut self, found: &mut Findings) {
        self.segmenter.end_grid(None, found);
        self.collect(found);
        self.around.pause(found);
    }

    /// Outputs everything that was held back.
    pub fn finish(&mut self, found: &mut Findings) {
        self.end_rows(found);
        self.around.finish(found);
        if let Some(first) = self.folded.first() {
            found.items.push(sukaku::read(&self.folded, first.place, found.expected));
            self.folded.clear();
        }
    }

    /// Notes a first line that gives the wrong number of puzzles.
    pub fn check_count(&self, puzzles: u64, found: &mut Findings) {
        if let Some((place, promised)) = self.count.filter(|&(_, count)| count != puzzles) {
            found.note(place, Remark::WrongCount { promised, found: puzzles });
        }
    }

    /// Returns whether no item is being held back to wait for the next line.
    pub fn is_settled(&self) -> bool {
        self.segmenter.rows.is_empty() && self.around.is_empty()
    }
}

/// Returns whether a line is a comment. `#REF!` and `#N/A` are spreadsheet errors, not comments.
fn is_comment(line: &str) -> bool {
    let is_error = || ["#REF", "#N/A", "#VALUE", "#DIV"].iter().any(|name| line.starts_with(name));
    (line.starts_with(['#', '%']) || line.starts_with("//")) && !is_error()
}

/// Finds the grids in the text of one field. If the field has several lines, everything in it is
/// reported at the place where the field starts.
pub fn in_field(field: &str, place: Place, found: &mut Findings) -> Vec<Item> {
    if let Some(cells) = plain::cells(field.as_bytes()).filter(|_| field.len() == 81) {
        return vec![Ok(Draft::new(plain::record(cells, place), SizeFrom::Count))];
    }
    let expected = Expected { format: InputFormat::Auto, ..found.expected };
    let mut inner = Findings { expected, depth: found.depth + 1, ..Findings::default() };
    let (mut text, mut count) = (Text::default(), 0);
    for line in field.lines().flat_map(|line| line.split('\r')) {
        text.read(Place { line: place.line + count, ..place }, line, &mut inner);
        count += 1;
    }
    text.finish(&mut inner);
    // Prose is expected in a field, so skipping it needs no note.
    for note in inner.notes.iter().filter(|note| note.remark != Remark::Skipped) {
        found.note(if count > 1 { place } else { note.place }, note.remark);
    }
    for item in inner.items.iter_mut().filter(|_| count > 1) {
        match item {
            Ok(draft) => {
                (draft.record.place, draft.record.cells) = (place, Some(Box::default()));
                draft.mentions = draft.mentions.or(text.around.mentions);
            }
            Err(error) => error.place = place,
        }
    }
    inner.items
}

/// The cells of a text that is one row.
pub fn row_of(text: &str, start: Place) -> Option<Vec<Cell>> {
    let row = row::of_sheet(text, start).or_else(|| row::of_words(&words::words(text, start)))?;
    (row.width() >= 3).then_some(row.cells)
}

/// Reads a board from rows that are known to be one grid. Each row must have at least one cell.
pub fn of_rows(rows: Vec<Vec<Cell>>, expected: Expected) -> Item {
    let row = |cells| Row { role: Role::Cells, ..Row::new(cells, Style::Spaced) };
    let rows: Vec<Row> = rows.into_iter().map(row).collect();
    block::read(&rows, block::measure(&rows, expected).0, expected)
}

/// The place and the text of each grid in a line, and whether any words follow the last.
pub fn grids_in_line(line: &str, start: Place, expected: Expected) -> (Vec<(Place, String)>, bool) {
    let words = words::words(line, start);
    let runs = run::find(&words, expected);
    let end = runs.last().map_or(start, |(_, words)| words[words.len() - 1].place);
    let is_prose = |word: &Word| word.place > end && word.text.contains(char::is_alphabetic);
    let text = |words: &[Word]| words.iter().map(|word| word.text).collect::<Vec<_>>().join(" ");
    let grids = runs.iter().map(|(_, words)| (words[0].place, text(words))).collect();
    (grids, words.iter().any(is_prose) && !line.contains('='))
}
