//! A file as a list of *entries*, none of which is passed over: its lines, or the rows of its table,
//! or its JSON values.
//!
//! The usual reader looks for what is like a 9 × 9, and skips the rest. That will not do for answers,
//! which keep their places however bad they are, or for boards of other sizes.

use std::collections::VecDeque;
use std::io::Read;

use json_event_parser::LowLevelJsonParser;

use super::csv::{self, Splitter};
use super::json::padding;
use super::shape::{self, Shape};
use super::source::{Progress, Source};
use super::token;
use super::tree::{Builder, Tree, broken_json};
use crate::format::{Fault, LONGEST_RECORD, Place, ReadError};

pub enum Entry {
    Line(String),
    /// A row of a table is an object, with the names of its columns as keys.
    Value(Tree),
    Broken(Fault),
}

pub struct Entries {
    side: usize,
    /// A name that marks a line as a header, besides those of puzzles and answers.
    column: Option<String>,
    pub shape: Option<Shape>,
    pub ready: VecDeque<(Place, Entry)>,
    /// The names of a table's columns, once its header has been read.
    pub names: Vec<String>,
    has_started: bool,
    splitter: Splitter,
    parser: LowLevelJsonParser,
    builder: Builder,
    /// Whether the outermost list has proved to be of entries, and not of one grid's rows or cells.
    is_of_entries: bool,
    /// Where the entry that is open starts, and at which byte.
    start: Option<(Place, u64)>,
}

impl Entries {
    pub fn new(side: usize, column: Option<String>) -> Entries {
        Entries {
            side,
            column,
            shape: None,
            ready: VecDeque::new(),
            names: Vec::new(),
            has_started: false,
            splitter: Splitter::default(),
            parser: LowLevelJsonParser::new(),
            builder: Builder::default(),
            is_of_entries: false,
            start: None,
        }
    }

    /// Whether a value is a table's row with nothing in it.
    pub fn is_padding(&self, row: &Tree) -> bool {
        !self.names.is_empty() && row.members().iter().all(|(_, field)| field.is_empty())
    }

    /// Takes one step, which may add to `ready`. The first only finds the file's shape.
    pub fn read<R: Read>(&mut self, source: &mut Source<R>) -> Result<Progress, ReadError> {
        let Some(shape) = self.shape else {
            let is_all = source.is_exhausted();
            self.shape = shape::of(source.pending().1, is_all, self.side, self.column.as_deref())?;
            return Ok(if self.shape.is_some() { Progress::Made } else { Progress::Starved });
        };
        let offset = source.offset();
        if let Some((place, _)) = self.start.filter(|it| offset - it.1 > LONGEST_RECORD as u64) {
            return Err(ReadError::Endless(place));
        } else if matches!(shape, Shape::Json { line } if source.pending().0.line >= line) {
            return self.read_json(source);
        }
        let is_all = source.is_exhausted();
        let Some((place, line)) = source.take()? else {
            return match self.start.filter(|_| is_all) {
                Some((place, _)) => Err(stop(place, "a quote in this row is never closed")),
                None => Ok(Progress::Starved),
            };
        };
        let line = String::from_utf8_lossy(line);
        match shape {
            Shape::Table { line: header } if place.line >= header => {
                self.read_row(place, offset, &line)
            }
            Shape::JsonLines if line.trim().is_empty() || shape::is_aside(line.trim()) => {}
            Shape::Lines | Shape::JsonLines | Shape::Blocks => self.read_line(place, &line),
            // This is a title.
            _ => {}
        }
        Ok(Progress::Made)
    }

    fn read_line(&mut self, place: Place, line: &str) {
        let entry = match line.trim_matches(token::is_space) {
            // A model may start its answer with `####`, so only comments above the entries are such.
            text if shape::is_aside(text)
                && (text.starts_with('`')
                    || !self.has_started && !shape::is_whole(text, self.side)) =>
            {
                return;
            }
            text if text.starts_with('{') => {
                Tree::parse_python(text).map_or_else(Entry::Broken, Entry::Value)
            }
            _ => Entry::Line(line.to_string()),
        };
        self.has_started = true;
        self.ready.push_back((place, entry));
    }

    fn read_row(&mut self, place: Place, offset: u64, line: &str) {
        let is_new = self.start.is_none();
        if self.names.is_empty() && is_new {
            self.splitter = Splitter::new(csv::separator(line));
        } else if is_new && line.starts_with('`') && shape::is_aside(line) {
            return;
        } else if is_new && line.trim().is_empty() {
            // In a table of one column, that is how an empty field looks.
            self.ready.extend((self.names.len() == 1).then_some((place, Entry::Value(Tree::Null))));
            return;
        }
        let (start, _) = *self.start.get_or_insert((place, offset));
        let Some(fields) = self.splitter.split(line, place, is_new) else { return };
        let fields = Vec::from_iter(fields.into_iter().map(|(_, field)| field.trim().to_string()));
        self.start = None;
        if self.names.is_empty() {
            self.names = fields;
        } else if fields.iter().skip(self.names.len()).any(|field| !field.is_empty()) {
            let why = format!(
                "this row has {} fields, and the header {}",
                fields.len(),
                self.names.len()
            );
            self.ready.push_back((start, Entry::Broken(Fault::Syntax(why))));
        } else if fields != self.names {
            let members = self.names.iter().cloned().zip(fields.into_iter().map(Tree::Text));
            self.ready.push_back((start, Entry::Value(Tree::Object(members.collect()))));
        }
    }

    fn read_json<R: Read>(&mut self, source: &mut Source<R>) -> Result<Progress, ReadError> {
        let (is_all, offset) = (source.is_exhausted(), source.offset());
        let (place, bytes) = source.pending();
        let place = place.after(&bytes[..padding(bytes)]);
        if self.builder.open.is_empty() && bytes.trim_ascii().is_empty() {
            let length = bytes.len();
            source.consume(length);
            return Ok(Progress::Starved);
        }
        let step = self.parser.parse_next(bytes, is_all);
        let (length, stop_here) = (step.consumed_bytes, |fault: Fault| stop(place, fault));
        let Some(event) = step.event else {
            source.consume(length);
            return source.check_room().map(|()| Progress::Starved);
        };
        let event = event.map_err(|error| stop_here(broken_json(error.message())))?;
        let whole = self.builder.take(event).map_err(stop_here)?;
        source.consume(length);

        let (start, _) = *self.start.get_or_insert((place, offset));
        if let Some(value) = whole {
            self.ready.extend((!self.is_of_entries).then_some((start, Entry::Value(value))));
            (self.parser, self.is_of_entries, self.start) =
                (LowLevelJsonParser::new(), false, None);
        } else if let [Tree::List(items)] = &mut self.builder.open[..] {
            self.is_of_entries |= items.last().is_some_and(|it| shape::is_entry(it, self.side));
            if self.is_of_entries {
                self.ready.extend(items.drain(..).map(|item| (start, Entry::Value(item))));
                self.start = None;
            }
        }
        Ok(Progress::Made)
    }
}

/// An error after which no later entry's place could be trusted.
pub fn stop(place: Place, why: impl ToString) -> ReadError {
    ReadError::Stopped { place, why: why.to_string() }
}
