//! A pattern that says exactly which cells of a puzzle must be clues.

use std::fmt;
use std::io::{self, Read};
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Cell, Grid};

/// The cells that must hold clues in a generated puzzle. It is displayed as one line, with `x` for
/// a clue and `.` for a blank.
///
/// You can parse a pattern from 81 cells, on one line or on nine lines such as `x..x.x..x`. A blank
/// is `.`, `0`, `_`, `-` or `·`, and any other character is a clue, so an existing puzzle can be
/// used as a pattern. Spaces, vertical bars, the ruled lines of a boxed grid and a title are
/// ignored. In a spreadsheet row of nine fields, an empty field is a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern([bool; 81]);

/// The reason why some text is not a [`Pattern`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePatternError {
    /// The text has several lines, and one of them does not have nine cells.
    #[error("line {line} has {cells} cells, and a row of a pattern has 9; write . for a blank")]
    Row {
        /// The number of that line, counting from 1.
        line: usize,
        /// The number of cells on that line.
        cells: usize,
    },
    /// The text has this many cells, and a pattern needs 81.
    #[error("a pattern has 81 cells, and this has {0}")]
    Cells(usize),
}

impl Pattern {
    /// The size in bytes of the largest file that [`read`](Pattern::read) accepts.
    pub const MOST_BYTES: u64 = 1 << 16;

    /// Reads a pattern from a file in UTF-8, or in UTF-16 with a byte order mark.
    ///
    /// # Errors
    ///
    /// Returns an error if the file cannot be read, is too long, or does not hold a pattern.
    pub fn read(file: impl Read) -> io::Result<Pattern> {
        let mut limited = file.take(Pattern::MOST_BYTES + 1);
        let decoder = DecodeReaderBytesBuilder::new().build(&mut limited);
        let text = io::read_to_string(decoder)?;
        if limited.limit() == 0 {
            return Err(io::Error::other("it is over 64 KiB, and a pattern has only 81 cells"));
        }
        text.parse().map_err(io::Error::other)
    }

    /// Returns whether `cell` must hold a clue.
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index()]
    }

    /// Returns the cells that must hold clues, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all().filter(|&cell| self.contains(cell))
    }

    /// Finds two rows of one band, or two columns of one stack, that have no clue. Swapping them in
    /// a solution would give a second solution. The result counts from 1.
    pub(super) fn swappable_empty_lines(&self, line_of: fn(Cell) -> usize) -> Option<[usize; 2]> {
        let is_empty = |&line: &usize| self.cells().all(|cell| line_of(cell) != line);
        let empty: Vec<_> = (0..9).filter(is_empty).collect();
        empty
            .windows(2)
            .find(|pair| pair[0] / 3 == pair[1] / 3)
            .map(|pair| [pair[0] + 1, pair[1] + 1])
    }
}

impl From<&Grid> for Pattern {
    fn from(puzzle: &Grid) -> Pattern {
        Pattern(puzzle.as_array().map(|cell| cell.is_some()))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0.iter().map(|&is_clue| if is_clue { 'x' } else { '.' }).collect::<String>())
    }
}

impl FromStr for Pattern {
    type Err = ParsePatternError;

    fn from_str(text: &str) -> Result<Pattern, ParsePatternError> {
        let lines = (1..).zip(text.lines().map(cells_of));
        let lines: Vec<_> = lines.filter(|(_, cells)| !cells.is_empty()).collect();
        // There may be a title or a remark before the cells, or after them.
        let width = if lines.iter().any(|(_, cells)| cells.len() == 81) { 81 } else { 9 };
        let is_row = |(_, cells): &(usize, Vec<bool>)| cells.len() == width;
        let first = lines.iter().position(is_row).unwrap_or(0);
        let end = lines.iter().rposition(is_row).map_or(lines.len(), |last| last + 1);
        let cells: Vec<_> =
            lines[first..end].iter().flat_map(|(_, cells)| cells).copied().collect();
        let stray = |lines: &[(usize, Vec<bool>)]| {
            let (line, cells) = lines.iter().find(|line| width == 9 && !is_row(line))?;
            Some(ParsePatternError::Row { line: *line, cells: cells.len() })
        };
        match (<[bool; 81]>::try_from(&cells[..]), lines.len()) {
            (Ok(cells), _) => stray(&lines[first..end]).map_or(Ok(Pattern(cells)), Err),
            (Err(_), ..2) => Err(ParsePatternError::Cells(cells.len())),
            (Err(_), _) => {
                let blamed = stray(&lines[first..]).or_else(|| stray(&lines));
                Err(blamed.unwrap_or(ParsePatternError::Cells(cells.len())))
            }
        }
    }
}

/// Returns, for each cell on a line, whether it is a clue. A ruled line has no cells.
fn cells_of(line: &str) -> Vec<bool> {
    let is_clue = |symbol: char| !".0_-·".contains(symbol);
    let fields: Vec<_> = line.split([',', ';', '\t']).map(str::trim).collect();
    if fields.len() == 9 && fields.iter().all(|field| field.chars().count() < 2) {
        return fields.iter().map(|field| field.chars().any(is_clue)).collect();
    }
    let is_cell =
        |symbol: &char| !symbol.is_whitespace() && !matches!(symbol, ',' | ';' | '|' | '─'..='╿');
    let cells: Vec<_> = line.chars().filter(is_cell).collect();
    // Nine dashes are an empty row, and 81 are an empty pattern.
    let is_ruled_line =
        ![9, 81].contains(&cells.len()) && cells.iter().all(|symbol| "-+=".contains(*symbol));
    cells.into_iter().filter(|_| !is_ruled_line).map(is_clue).collect()
}
