//! What every row of output has, whatever the command.

use std::fmt;

use serde_json::Value as Json;
use solver_core::boards::Board;
use solver_core::report::Finding;
use solver_core::{CandidateGrid, Grid};

use crate::escape::escape_controls;

/// The puzzle that an answer is about, and its verdict.
pub struct Row<'a> {
    pub origin: Origin<'a>,
    /// The puzzle is classic or another board. An unreadable record has neither.
    pub puzzle: Option<&'a Grid>,
    pub board: Option<&'a Board>,
    /// The puzzle's candidates, if some have been removed.
    pub marks: Option<&'a CandidateGrid>,
    pub finding: Finding,
    /// The diagnostic that goes with the row.
    pub error: Option<String>,
}

/// Where a puzzle came from.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Read { source: &'a str, line: u64 },
    Generated { seed: u64, index: u64 },
}

/// A value in JSON or CSV. The commonest kinds are written without being copied first.
pub enum Field<'a> {
    Null,
    Number(u64),
    Grid(&'a Grid),
    Text(&'a str),
    Other(Json),
}

impl Row<'_> {
    /// A row with no puzzle and no diagnostic.
    #[inline(always)]
    pub fn new(origin: Origin, finding: Finding) -> Row {
        Row { origin, puzzle: None, board: None, marks: None, finding, error: None }
    }

    /// The value in a column: the row's own, or else taken out of `answer_fields`.
    #[inline]
    pub fn field<'a>(
        &'a self,
        column: &str,
        solution: Option<&'a Grid>,
        answer_fields: &mut Json,
    ) -> Field<'a> {
        match (column, self.origin) {
            ("source", Origin::Read { source, .. }) => Field::Text(source),
            ("line", Origin::Read { line, .. }) => Field::Number(line),
            ("seed", Origin::Generated { seed, .. }) => Field::Number(seed),
            ("index", Origin::Generated { index, .. }) => Field::Number(index),
            ("puzzle", _) => match (self.puzzle, self.board) {
                (Some(puzzle), _) => Field::Grid(puzzle),
                (None, board) => Field::Other(board.map(Board::to_field).into()),
            },
            ("verdict", _) => Field::Text(self.finding.name()),
            ("solution", _) if solution.is_some() => solution.map_or(Field::Null, Field::Grid),
            ("error", _) => self.error.as_deref().map_or(Field::Null, Field::Text),
            _ => answer_fields.get_mut(column).map_or(Field::Null, |it| Field::Other(it.take())),
        }
    }
}

/// Whether `text` can stand as it is, both between JSON's quotes and as a field of CSV.
#[inline]
pub fn is_plain(text: &str) -> bool {
    text.bytes().fold(true, |all, byte| {
        all & matches!(byte, b' '..=b'~') & !matches!(byte, b'"' | b'\\' | b',')
    })
}

impl fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Origin::Read { source, line } => write!(f, "{}, line {line}", escape_controls(source)),
            Origin::Generated { seed, index } => write!(f, "seed {seed}, index {index}"),
        }
    }
}
