//! The options for reading puzzles.

use crate::names::named_choice;
use crate::{BoxSize, Variant};

/// Options for reading puzzles. By default, the reader detects everything from the content.
///
/// This example reads a puzzle as a diagonal Sudoku, although the text does not say that it is one:
///
/// ```
/// use solver_core::Variant;
/// use solver_core::format::{ReadOptions, Reader};
///
/// let mut options = ReadOptions::default();
/// options.variants.push(Variant::Diagonal);
/// let record = Reader::with_options("1......2.3....4.".as_bytes(), &options).next().unwrap()?;
/// assert_eq!(record.sudoku().description(), "4x4 diagonal");
/// # Ok::<(), solver_core::format::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The only format to accept.
    pub format: InputFormat,
    /// The box size for every puzzle that does not state its own.
    pub size: Option<BoxSize>,
    /// The variants to add to every puzzle.
    pub variants: Vec<Variant>,
    /// The name of the column or the key that holds the puzzle.
    pub puzzle_field: Option<String>,
    /// The name of the column or the key that holds the answer.
    pub answer_field: Option<String>,
}

/// The layout of the puzzles in an input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputFormat {
    /// Any format, detected from the content. Text between the puzzles is skipped.
    #[default]
    Auto,
    /// Every line is a puzzle, unless it is empty or a comment.
    Line,
    /// Every line of cells is a row of a grid.
    Block,
    /// A table of puzzles, or grids that were saved from a spreadsheet.
    Csv,
    /// One JSON value, or several JSON values one after another.
    Json,
    /// OpenSudoku's XML.
    OpenSudoku,
    /// Every 729 characters are one Sukaku (a grid of candidates), even if they are split over nine
    /// lines.
    Sukaku,
}

named_choice!(InputFormat, "input formats", {
    Auto => "auto",
    Line => "line" | "sdm" | "hodoku" | "link" | "url",
    Block => "block" | "grid" | "pencil" | "pencil-marks" | "sdk" | "sdx" | "ss",
    Csv => "csv" | "tsv",
    Json => "json" | "jsonl" | "leetcode",
    OpenSudoku => "opensudoku" | "xml",
    Sukaku => "sukaku",
});
