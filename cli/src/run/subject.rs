//! The puzzle that a row is about.

use solver_core::boards::Board;
use solver_core::format::{Place, Record};
use solver_core::report::Finding;

use crate::output::{Origin, Row};

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Classic(&'a Record),
    Other(&'a Board, Place),
}

impl<'a> From<&'a Record> for Subject<'a> {
    #[inline(always)]
    fn from(record: &'a Record) -> Subject<'a> {
        Subject::Classic(record)
    }
}

impl<'a> Subject<'a> {
    #[inline(always)]
    pub fn place(self) -> Place {
        match self {
            Subject::Classic(record) => record.place(),
            Subject::Other(_, place) => place,
        }
    }

    /// The rules in prose that came with it.
    pub fn ruleset(self) -> &'a str {
        match self {
            Subject::Classic(record) => record.ruleset(),
            Subject::Other(board, _) => &board.words.ruleset,
        }
    }

    #[inline(always)]
    pub fn row(self, source: &'a str, finding: Finding, error: Option<String>) -> Row<'a> {
        let origin = Origin::Read { source, line: self.place().line };
        let (puzzle, marks, board) = match self {
            Subject::Classic(record) => (Some(record.givens()), record.marks(), None),
            Subject::Other(board, _) => (None, None, Some(board)),
        };
        Row { origin, puzzle, board, marks, finding, error }
    }
}
