//! Just where a puzzle's clues must be.

use std::fmt;
use std::io::{self, Read};
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Cell, Grid};

/// The cells that are to be clues. It is shown as a line of `x` and `.`.
///
/// It parses from 81 cells, on one line or on nine. A blank is `.`, `0`, `_`, `-` or `·`, and any
/// other character is a clue, so a puzzle is its own pattern. Spaces, bars, the rules of a boxed
/// grid and a title are passed over. In a sheet's row of nine fields, an empty one is a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern([bool; 81]);

/// Text that is not a [`Pattern`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePatternError {
    /// One of several lines is not a row.
    #[error("line {line} has {cells} cells, and a row of a pattern has 9; write . for a blank")]
    Row {
        /// Its number, from 1.
        line: usize,
        /// How many cells it has.
        cells: usize,
    },
    /// There are not 81 cells.
    #[error("a pattern has 81 cells, and this has {0}")]
    Cells(usize),
}

impl Pattern {
    /// The most bytes that [`read`](Pattern::read) takes.
    pub const MOST_BYTES: u64 = 1 << 16;

    /// Reads one from a file in UTF-8, or in UTF-16 with a byte order mark.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is too long, or is not a pattern.
    pub fn read(file: impl Read) -> io::Result<Pattern> {
        let mut limited = file.take(Pattern::MOST_BYTES + 1);
        let decoder = DecodeReaderBytesBuilder::new().build(&mut limited);
        let text = io::read_to_string(decoder)?;
        if limited.limit() == 0 {
            return Err(io::Error::other("it is over 64 KiB, and a pattern has only 81 cells"));
        }
        text.parse().map_err(io::Error::other)
    }

    /// Whether `cell` is to be a clue.
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index()]
    }

    /// The clues' cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all().filter(|&cell| self.contains(cell))
    }

    /// Two lines with no clue in one band or stack, which could be swapped in any solution.
    pub(super) fn twin_empty_lines(&self, line_of: fn(Cell) -> usize) -> Option<[usize; 2]> {
        let is_empty = |&line: &usize| self.cells().all(|cell| line_of(cell) != line);
        let empty = Vec::from_iter((0..9).filter(is_empty));
        empty.windows(2).find(|it| it[0] / 3 == it[1] / 3).map(|it| [it[0] + 1, it[1] + 1])
    }
}

impl From<&Grid> for Pattern {
    fn from(puzzle: &Grid) -> Pattern {
        Pattern(puzzle.as_array().map(|cell| cell.is_some()))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&String::from_iter(self.0.map(|is_clue| if is_clue { 'x' } else { '.' })))
    }
}

impl FromStr for Pattern {
    type Err = ParsePatternError;

    fn from_str(text: &str) -> Result<Pattern, ParsePatternError> {
        let lines = (1..).zip(text.lines().map(cells_of));
        let lines = Vec::from_iter(lines.filter(|(_, cells)| !cells.is_empty()));
        // A title or a remark may stand before the cells, or after them.
        let width = if lines.iter().any(|(_, cells)| cells.len() == 81) { 81 } else { 9 };
        let is_row = |(_, cells): &(usize, Vec<bool>)| cells.len() == width;
        let first = lines.iter().position(is_row).unwrap_or(0);
        let end = lines.iter().rposition(is_row).map_or(lines.len(), |last| last + 1);
        let cells = Vec::from_iter(lines[first..end].iter().flat_map(|(_, cells)| cells).copied());
        let stray = |lines: &[(usize, Vec<bool>)]| {
            let (line, cells) = lines.iter().find(|it| width == 9 && !is_row(it))?;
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

/// Whether each cell of a line is a clue. A rule has no cells.
fn cells_of(line: &str) -> Vec<bool> {
    let is_clue = |symbol: char| !".0_-·".contains(symbol);
    let fields = Vec::from_iter(line.split([',', ';', '\t']).map(str::trim));
    if fields.len() == 9 && fields.iter().all(|field| field.chars().count() < 2) {
        return fields.iter().map(|field| field.chars().any(is_clue)).collect();
    }
    let is_cell = |it: &char| !it.is_whitespace() && !matches!(it, ',' | ';' | '|' | '─'..='╿');
    let cells = Vec::from_iter(line.chars().filter(is_cell));
    // Nine dashes are an empty row, and 81 are an empty pattern.
    let is_rule = ![9, 81].contains(&cells.len()) && cells.iter().all(|it| "-+=".contains(*it));
    cells.into_iter().filter(|_| !is_rule).map(is_clue).collect()
}
