//! The errors that can occur while reading puzzles.

use std::io;

use super::Place;
use crate::{Alphabet, BoardError, Square};

/// The largest size in bytes of one line, one row of a table, one JSON string or one XML tag. There
/// is no limit on the size of a whole input.
pub const LONGEST_RECORD: usize = 1 << 20;

/// The deepest nesting of JSON lists and objects that is accepted.
pub const DEEPEST_NESTING: usize = 64;

/// The reason why a [`Reader`](super::Reader) could not return a puzzle.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// One record cannot be read. The error takes the place of one puzzle, and reading continues
    /// with the next record.
    #[error("{place}: {fault}")]
    #[non_exhaustive]
    Broken {
        /// Where the problem is.
        place: Place,
        /// What the problem is.
        fault: Fault,
    },
    /// This line contains a zero byte, so the input is not text. Reading stops.
    #[error("{0}: this is not text; if it is UTF-16, it needs a byte-order mark")]
    Binary(Place),
    /// The input starts like a well-known kind of file that is not text, such as a PDF. The string
    /// names that kind. Nothing is read.
    #[error("this is not text, but {0}")]
    NotText(&'static str),
    /// A line, a row, a JSON string or an XML tag is longer than [`LONGEST_RECORD`]. Reading stops,
    /// because it might never end.
    #[error("{0}: this goes on for over {LONGEST_RECORD} bytes, so the rest was not read")]
    Endless(Place),
    /// After this problem, it is not certain where the later records start. Reading stops.
    #[error("{place}: {why}")]
    #[non_exhaustive]
    Stopped {
        /// Where the problem is.
        place: Place,
        /// What the problem is.
        why: String,
    },
    /// The input is completely empty.
    #[error("no puzzle found: the input is empty")]
    Empty,
    /// The input is not empty, but no puzzle was found in it.
    #[error("no puzzle found; the simplest form is a line of 81 cells, with . for a blank")]
    NoPuzzle,
    /// The input could not be read. Reading stops.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl ReadError {
    /// Returns the line and column of the problem, or `None` if it concerns the whole input.
    pub fn place(&self) -> Option<Place> {
        match *self {
            ReadError::Broken { place, .. }
            | ReadError::Stopped { place, .. }
            | ReadError::Binary(place)
            | ReadError::Endless(place) => Some(place),
            ReadError::NotText(_) | ReadError::Empty | ReadError::NoPuzzle | ReadError::Io(_) => {
                None
            }
        }
    }
}

/// The reason why one record cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)] // The error messages explain the fields.
pub enum Fault {
    /// There are too few cells or too many.
    #[error("expected {expected} cells, found {found}")]
    #[non_exhaustive]
    Length { expected: usize, found: usize },
    /// A cell is neither a value nor a blank.
    #[error(
        "unexpected '{}' at {square}; a cell is {}{}",
        text.escape_debug(), legend(*side, *alphabet), advice(text)
    )]
    #[non_exhaustive]
    Stray { square: Square, text: String, side: usize, alphabet: Alphabet },
    /// A row of a grid has too few cells or too many. If a later row also does, `next` holds that
    /// row's number, its length and its place.
    #[error("expected {expected} cells in row {row}, found {found}{}", also(next))]
    #[non_exhaustive]
    RaggedRow { expected: usize, row: usize, found: usize, next: Option<(usize, usize, Place)> },
    /// A grid has too few rows.
    #[error("the grid that starts here ends after {found} of {side} rows, on line {last_line}")]
    #[non_exhaustive]
    MissingRows { side: usize, found: usize, last_line: u64 },
    /// A grid has too many rows, or it has empty rows that may or may not be part of it.
    #[error(
        "the grid that starts here has {found} rows, and it is not clear which {side} are meant"
    )]
    #[non_exhaustive]
    ExtraRows { side: usize, found: usize },
    /// The puzzle has rules that this library does not support. These are the names that its file
    /// uses for them.
    #[error("this puzzle has rules that are not supported: {}", .0.join(", ").escape_debug())]
    OtherRules(Vec<String>),
    /// There is nothing where an answer should be.
    #[error("the answer is missing")]
    NoAnswer,
    /// The answer has some text, but no grid.
    #[error("there is no grid in the answer")]
    NoGrid,
    /// A spreadsheet has treated the puzzle as a number and rounded it, as in `8.09E+76`.
    #[error(
        "this is a number in scientific notation: a spreadsheet has probably rounded the grid, \
         and its digits are lost; import the column as text"
    )]
    Rounded,
    /// The current position of a saved game is missing one of the puzzle's clues.
    #[error("the state of this game does not have the given at {square}")]
    #[non_exhaustive]
    LostGiven { square: Square },
    /// The JSON is nested deeper than [`DEEPEST_NESTING`].
    #[error("this is nested more than {DEEPEST_NESTING} deep")]
    TooDeep,
    /// The record breaks a rule of its format. The text says which rule.
    #[error("{0}")]
    Syntax(String),
}

fn legend(side: usize, alphabet: Alphabet) -> String {
    let last = alphabet.character(side as u8);
    match alphabet {
        Alphabet::Hexadecimal => "0 to F, or . for a blank".to_string(),
        Alphabet::Letters => format!("A to {last}, or . for a blank"),
        _ if side > 9 => format!("1 to {side}, with A for 10, or . or 0 for a blank"),
        _ => format!("1 to {side}, or . or 0 for a blank"),
    }
}

fn advice(text: &str) -> &'static str {
    match text {
        "O" | "o" => " (is this letter meant for a zero?)",
        _ if text.len() > 1 && text.parse::<i64>().is_ok() => " (this value is out of range)",
        _ => "",
    }
}

fn also(next: &Option<(usize, usize, Place)>) -> String {
    let Some((row, found, Place { line, column })) = *next else { return String::new() };
    format!("; and {found} in row {row} (line {line}, column {column})")
}

/// The form that a [`ReadError::Broken`] has inside the reader.
#[derive(Clone, Debug)]
pub(super) struct Broken {
    pub place: Place,
    pub fault: Fault,
}

impl From<Broken> for ReadError {
    fn from(Broken { place, fault }: Broken) -> ReadError {
        ReadError::Broken { place, fault }
    }
}

impl From<BoardError> for Fault {
    fn from(error: BoardError) -> Fault {
        Fault::Syntax(error.to_string())
    }
}

impl Fault {
    /// Creates the fault for a rule that is not supported. `name` may come from the input, so it is
    /// cut to 60 characters.
    pub(super) fn other_rule(name: &str) -> Fault {
        Fault::OtherRules(vec![format!("{name:.60}")])
    }

    /// Creates the fault for finding `found` cells where a board with `side` rows was expected.
    pub(super) fn length(side: usize, found: usize) -> Fault {
        Fault::Length { expected: side * side, found }
    }

    /// Returns whether the fault is about so few cells that they may simply be numbers in some
    /// prose.
    pub(super) fn is_of_few_cells(&self) -> bool {
        matches!(self, Fault::Length { found: ..13, .. } | Fault::MissingRows { found: 1, .. })
    }

    pub(super) fn at(self, place: Place) -> Broken {
        Broken { place, fault: self }
    }
}

/// The error for a record that breaks a rule of its format.
pub(super) fn broken(place: Place, why: impl ToString) -> Broken {
    Fault::Syntax(why.to_string()).at(place)
}

/// The error that ends the reading of an input.
pub(super) fn stopped(place: Place, why: impl ToString) -> ReadError {
    ReadError::Stopped { place, why: why.to_string() }
}

/// Lists some names from the input, shortened and escaped so that they are safe to print.
pub(super) fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let names = names.take(12).map(|name| name.escape_debug().take(30).collect::<String>());
    names.collect::<Vec<_>>().join(", ")
}

/// The start of some text from the input, in quotes and safe to print.
pub(super) fn quoted(text: &str) -> String {
    format!("'{}'", text.chars().take(30).collect::<String>().escape_debug())
}
