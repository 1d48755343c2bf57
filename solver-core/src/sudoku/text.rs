//! A puzzle from text in any format, and back to one line.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::puzzle::Sudoku;
use crate::Boxed;
use crate::boards::{Board, Kind};
use crate::format::{Fault, InputFormat, Place, ReadError, Reader, Record, to_hodoku, to_sukaku};

/// Why some text is not one puzzle.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ParseSudokuError {
    /// It holds no puzzle, or a broken one.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// It holds a second puzzle, which starts here. [`Sudoku::read`] reads them all.
    #[error("{0}: expected one puzzle, but a second starts here")]
    Several(Place),
}

impl Sudoku {
    /// Streams the puzzles of a file in any format. After a broken one, reading goes on.
    ///
    /// A [`Reader`] also tells where each puzzle stands, and has notes on what it skipped.
    ///
    /// ```
    /// use solver_core::Sudoku;
    ///
    /// let file = format!("# Two puzzles\n{}\n{}\n", Sudoku::generate(1)?, Sudoku::generate(2)?);
    /// for sudoku in Sudoku::read(file.as_bytes()) {
    ///     assert_eq!(sudoku?.count(2)?, 1);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read(input: impl Read) -> impl Iterator<Item = Result<Sudoku, ReadError>> {
        Reader::new(input).map(|record| Ok(Sudoku::from(&record?)))
    }
}

impl Board {
    /// Streams the puzzles of a file, classic or not. A grid that does not state its own size and
    /// rules has those of `kind`. After a broken one, reading goes on.
    pub fn read<R: Read>(
        input: R,
        kind: &Kind,
    ) -> impl Iterator<Item = Result<Board, ReadError>> + use<R> {
        Reader::with_kind(input, InputFormat::Auto, kind).map(|item| Ok(placed_board(item)?.1))
    }

    /// The one puzzle in some text, read likewise.
    ///
    /// # Errors
    ///
    /// If the text does not hold exactly one.
    pub fn parse(text: &str, kind: &Kind) -> Result<Board, ParseSudokuError> {
        only(Reader::with_kind(text.as_bytes(), InputFormat::Auto, kind).map(placed_board))
    }
}

fn placed_board(item: Result<Record, ReadError>) -> Result<(Place, Board), ReadError> {
    match item {
        Ok(record) => Ok((record.place(), Board::from(&record))),
        Err(ReadError::Broken { place, fault: Fault::OtherBoard(board) }) => Ok((place, *board)),
        Err(error) => Err(error),
    }
}

fn only<T>(
    mut items: impl Iterator<Item = Result<(Place, T), ReadError>>,
) -> Result<T, ParseSudokuError> {
    let (_, first) = items.next().ok_or(ReadError::NoPuzzle)??;
    match items.next().transpose()? {
        Some((place, _)) => Err(ParseSudokuError::Several(place)),
        None => Ok(first),
    }
}

/// The text must hold exactly one puzzle: f-puzzles JSON, a link, or a classic one in any format.
impl FromStr for Board {
    type Err = ParseSudokuError;

    fn from_str(text: &str) -> Result<Board, ParseSudokuError> {
        Board::parse(text, &Kind::default())
    }
}

/// The text must hold exactly one puzzle, in any format that a [`Reader`] knows.
impl FromStr for Sudoku {
    type Err = ParseSudokuError;

    fn from_str(text: &str) -> Result<Sudoku, ParseSudokuError> {
        only(
            Reader::new(text.as_bytes())
                .map(|record| record.map(|it| (it.place(), Sudoku::from(&it)))),
        )
    }
}

/// One line that parses again: 81 characters, or 729 if candidates were removed, or HoDoKu's line
/// for a saved game. `{:#}` draws the givens as a boxed grid.
impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.entries, &self.marks) {
            _ if f.alternate() => Boxed(&self.givens).fmt(f),
            (None, None) => self.givens.fmt(f),
            (None, Some(marks)) => f.pad(&to_sukaku(marks)),
            (Some(entries), marks) => f.pad(&to_hodoku(&self.givens, entries, marks.as_ref())),
        }
    }
}
