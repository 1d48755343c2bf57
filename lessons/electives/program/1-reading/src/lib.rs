//! A good error names the place and the cause. Each layer of a reader adds the part that it knows.

mod errors;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

pub use errors::{FileError, ReadError};
pub use lesson_28::*;

/// Some editors start a file with this invisible character. `trim` does not remove it.
pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// A puzzle, and the line on which it was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The number of the line, as an editor shows it. The first line is 1.
    pub line: usize,
    /// The puzzle.
    pub puzzle: Grid,
}

/// Returns the puzzle on one line of a file, or `None` if the line is empty or starts with `#`.
///
/// A byte-order mark at the start of the line is ignored, and so is white space at both ends.
///
/// # Errors
///
/// Returns the parser's error for any other line that is not a grid.
pub fn puzzle_on(text: &str) -> Result<Option<Grid>, ParseGridError> {
    let text = text.trim_start_matches(BYTE_ORDER_MARK).trim();
    if text.is_empty() || text.starts_with('#') {
        return Ok(None);
    }
    Ok(Some(text.parse()?))
}

/// Returns every puzzle in `input`, in order, each with the number of its line.
///
/// # Errors
///
/// Returns [`ReadError::Unreadable`] or [`ReadError::NotAPuzzle`] for the first bad line.
/// Returns [`ReadError::NoPuzzles`] if no line is bad, but no line holds a puzzle.
pub fn read_puzzles(input: &mut dyn BufRead) -> Result<Vec<Entry>, ReadError> {
    let mut entries = Vec::new();
    for (line, text) in (1..).zip(input.lines()) {
        let text = text.map_err(|cause| ReadError::Unreadable { line, cause })?;
        let found = puzzle_on(&text).map_err(|cause| ReadError::NotAPuzzle { line, cause })?;
        if let Some(puzzle) = found {
            entries.push(Entry { line, puzzle });
        }
    }
    if entries.is_empty() { Err(ReadError::NoPuzzles) } else { Ok(entries) }
}

/// Returns every puzzle in the file at `path`, as [`read_puzzles`] does.
///
/// # Errors
///
/// The error holds `path` and a cause. The cause is [`ReadError::CannotOpen`] if the file cannot be
/// opened, and otherwise it is the error of [`read_puzzles`].
pub fn read_file(path: &Path) -> Result<Vec<Entry>, FileError> {
    let in_this_file = |cause| FileError { path: path.to_path_buf(), cause };
    let file = File::open(path).map_err(|cause| in_this_file(ReadError::CannotOpen(cause)))?;
    read_puzzles(&mut BufReader::new(file)).map_err(in_this_file)
}
