//! Parsing a puzzle from text in any supported format.

use std::io::Read;
use std::str::FromStr;

use crate::Sudoku;
use crate::format::{Note, Place, ReadError, ReadOptions, Reader, Record};

/// The reason why some text could not be parsed as exactly one puzzle.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ParseSudokuError {
    /// The text holds no puzzle, or holds a puzzle that cannot be read.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// The text holds a second puzzle, which starts at this place. Use [`Sudoku::read`] to read all
    /// the puzzles.
    #[error("{0}: expected one puzzle, but a second starts here")]
    Several(Place),
}

impl Sudoku {
    /// Reads the puzzles of a file one at a time, in any supported format.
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
    ///
    /// If a puzzle cannot be read, the iterator yields an error and continues with the next puzzle.
    /// Use a [`Reader`] if you also want the line number of each puzzle, or notes about the text
    /// that was skipped.
    pub fn read(input: impl Read) -> impl Iterator<Item = Result<Sudoku, ReadError>> {
        Reader::new(input).map(|record| record.map(Record::into_sudoku))
    }

    /// Parses one puzzle as `str::parse` does, but with options such as the size of the boxes.
    ///
    /// # Errors
    ///
    /// Returns an error if the text does not hold exactly one puzzle.
    pub fn parse_with(text: &str, options: &ReadOptions) -> Result<Sudoku, ParseSudokuError> {
        Sudoku::parse_with_notes(text, options).map(|(sudoku, _)| sudoku)
    }

    /// Parses one puzzle as [`parse_with`](Sudoku::parse_with) does, and also returns the reader's
    /// notes. For example, a note may warn that the text mentions a rule in prose, and that this
    /// rule was not applied.
    ///
    /// # Errors
    ///
    /// Returns an error if the text does not hold exactly one puzzle.
    pub fn parse_with_notes(
        text: &str,
        options: &ReadOptions,
    ) -> Result<(Sudoku, Vec<Note>), ParseSudokuError> {
        let mut records = Reader::with_options(text.as_bytes(), options);
        let first = records.next().ok_or(ReadError::NoPuzzle)??;
        match records.next().transpose()? {
            Some(second) => Err(ParseSudokuError::Several(second.place())),
            None => Ok((first.into_sudoku(), records.notes().to_vec())),
        }
    }
}

/// The text must hold exactly one puzzle, in any format that a [`Reader`] knows.
impl FromStr for Sudoku {
    type Err = ParseSudokuError;

    fn from_str(text: &str) -> Result<Sudoku, ParseSudokuError> {
        Sudoku::parse_with(text, &ReadOptions::default())
    }
}
