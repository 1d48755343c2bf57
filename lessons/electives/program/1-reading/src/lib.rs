//! A good error names the place and the cause. Each layer of a reader adds the part that it knows.

mod errors;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

pub use errors::{FileError, ReadError};
pub use lesson_28::*;

/// Some editors start a file with this invisible character. `trim` does not remove it.
pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// A puzzle, and where it stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The number of its line, from 1, as an editor shows it.
    pub line: usize,
    /// The puzzle.
    pub puzzle: Grid,
}

/// The puzzle on one line, or `None` if the line is empty or starts with `#`.
///
/// A byte-order mark at the start does not count, and nor does white space at either end.
///
/// # Errors
///
/// Why the line is not a grid, if it is neither empty nor a comment.
pub fn puzzle_on(text: &str) -> Result<Option<Grid>, ParseGridError> {
    let text = text.trim_start_matches(BYTE_ORDER_MARK).trim();
    if text.is_empty() || text.starts_with('#') {
        return Ok(None);
    }
    Ok(Some(text.parse()?))
}

/// Every puzzle of `input`, in order.
///
/// # Errors
///
/// The first line that cannot be read or is not a puzzle, or else [`ReadError::NoPuzzles`].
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

/// Every puzzle of the file at `path`, in order.
///
/// # Errors
///
/// The path, with [`ReadError::CannotOpen`] or whatever [`read_puzzles`] found wrong.
pub fn read_file(path: &Path) -> Result<Vec<Entry>, FileError> {
    let in_this_file = |cause| FileError { path: path.to_path_buf(), cause };
    let file = File::open(path).map_err(|cause| in_this_file(ReadError::CannotOpen(cause)))?;
    read_puzzles(&mut BufReader::new(file)).map_err(in_this_file)
}
