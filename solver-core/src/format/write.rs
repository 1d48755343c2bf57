//! Writing puzzles as text. The boxed grid and the grid of pencil marks come from the lessons.

use super::record::classic_board;
use crate::boards::Board;
use crate::names::named_choice;
use crate::{Boxed, CandidateGrid, Cell, Digit, Grid};

/// A way to write puzzles that a [`Reader`](super::Reader) reads back. A file is its
/// [`header`](OutputFormat::header), then each puzzle, then its [`footer`](OutputFormat::footer).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OutputFormat {
    /// 81 characters.
    Line,
    /// Nine rows of nine characters, and an empty line.
    Block,
    /// A boxed grid, and an empty line.
    Grid,
    /// A table with the one column `puzzle`.
    Csv,
    /// An object on each line, with the key `puzzle`.
    Json,
    /// Nine lists of nine strings, on one line.
    LeetCode,
    /// SadMan Sudoku's and SudoCue's `.sdk`.
    Sdk,
    /// Simple Sudoku's `.ss`.
    Ss,
    /// OpenSudoku's XML, version 1.
    OpenSudoku,
    /// A boxed grid of candidates, and an empty line.
    Pencil,
    /// Candidates as 729 characters.
    Sukaku,
    /// The JSON of f-puzzles, on one line.
    FPuzzles,
    /// A link that opens the puzzle in f-puzzles.
    FPuzzlesLink,
    /// A link that opens it in SudokuPad.
    SudokuPad,
}

named_choice!(OutputFormat, "output formats", {
    Line => "line" | "sdm",
    Block => "block",
    Grid => "grid",
    Csv => "csv",
    Json => "json" | "jsonl",
    LeetCode => "leetcode",
    Sdk => "sdk",
    Ss => "ss",
    OpenSudoku => "opensudoku" | "xml",
    Pencil => "pencil" | "pencil-marks",
    Sukaku => "sukaku",
    FPuzzles => "fpuzzles" | "f-puzzles",
    FPuzzlesLink => "fpuzzles-link" | "f-puzzles-link",
    SudokuPad => "sudokupad",
});

impl OutputFormat {
    /// What goes before the first puzzle.
    pub fn header(self) -> &'static str {
        match self {
            OutputFormat::Csv => "puzzle\n",
            OutputFormat::OpenSudoku => {
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudoku</name>\n"
            }
            _ => "",
        }
    }

    /// What goes after the last.
    pub fn footer(self) -> &'static str {
        if self == OutputFormat::OpenSudoku { "</opensudoku>\n" } else { "" }
    }

    /// Whether it can show that candidates have been removed.
    pub fn has_marks(self) -> bool {
        matches!(self, OutputFormat::Pencil | OutputFormat::Sukaku) || self.has_rules()
    }

    /// Whether it states a board's size and rules.
    pub fn has_rules(self) -> bool {
        matches!(
            self,
            OutputFormat::FPuzzles | OutputFormat::FPuzzlesLink | OutputFormat::SudokuPad
        )
    }

    /// One board of any kind, with its line end, if this format can hold it. Unless the format
    /// [has rules](OutputFormat::has_rules), reading it back takes its [kind](Board::kind).
    pub fn write_board(self, board: &Board) -> Option<String> {
        let line = || board.kind().map(|_| board.givens().to_string());
        let rows = |line: String| {
            Vec::from_iter(line.as_bytes().chunks(board.side()).map(String::from_utf8_lossy))
                .join("\n")
        };
        let text = match self {
            OutputFormat::FPuzzles => board.to_fpuzzles(),
            OutputFormat::FPuzzlesLink => board.to_fpuzzles_link(),
            OutputFormat::SudokuPad => board.to_sudokupad_link(),
            OutputFormat::Line => line()?,
            OutputFormat::Block => rows(line()?) + "\n",
            OutputFormat::Grid => board.kind().map(|_| format!("{board}\n"))?,
            OutputFormat::Csv => board.to_field(),
            OutputFormat::Json => format!("{{\"puzzle\":\"{}\"}}", board.to_field()),
            _ => return None,
        };
        Some(text + "\n")
    }

    /// One puzzle, with its line end. `marks` are its candidates, if they are not simply what the
    /// givens allow.
    pub fn write(self, givens: &Grid, marks: Option<&CandidateGrid>) -> String {
        let board = || self.write_board(&classic_board(givens, marks)).unwrap_or_default();
        let marks = || marks.copied().unwrap_or_else(|| CandidateGrid::new(givens));
        let line = String::from_iter(to_line(givens).map(char::from));
        let rows = || (0..9).map(|row| &line[9 * row..][..9]);
        match self {
            OutputFormat::Line | OutputFormat::Csv => format!("{line}\n"),
            OutputFormat::Block => format!("{}\n\n", to_block(givens)),
            OutputFormat::Grid => format!("{}\n\n", Boxed(givens)),
            OutputFormat::Json => format!("{{\"puzzle\":\"{line}\"}}\n"),
            OutputFormat::LeetCode => {
                let list = |row: &str| {
                    Vec::from_iter(row.chars().map(|cell| format!("\"{cell}\""))).join(",")
                };
                format!("[[{}]]\n", Vec::from_iter(rows().map(list)).join("],["))
            }
            OutputFormat::Sdk => format!("{}\n", to_block(givens)),
            OutputFormat::Ss => {
                let rows = Vec::from_iter(
                    rows().map(|row| format!("{}|{}|{}\n", &row[..3], &row[3..6], &row[6..])),
                );
                Vec::from_iter(rows.chunks(3).map(<[String]>::concat)).join("-----------\n") + "\n"
            }
            OutputFormat::OpenSudoku => format!("  <game data=\"{}\" />\n", line.replace('.', "0")),
            OutputFormat::Pencil => format!("{}\n\n", marks()),
            OutputFormat::Sukaku => format!("{}\n", to_sukaku(&marks())),
            OutputFormat::FPuzzles | OutputFormat::FPuzzlesLink | OutputFormat::SudokuPad => {
                board()
            }
        }
    }
}

/// The grid's line as ASCII, with `.` for a blank: its `Display`, at many times the speed.
#[inline]
pub fn to_line(grid: &Grid) -> [u8; 81] {
    grid.as_array().map(|digit| digit.map_or(b'.', |digit| b'0' + digit.get()))
}

/// The grid as nine lines of nine characters, with no newline after the last.
pub fn to_block(grid: &Grid) -> String {
    let line = to_line(grid);
    line.chunks(9).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n")
}

/// Pencil marks as 729 characters, nine for each cell: each digit in its own place, or `.`.
pub fn to_sukaku(marks: &CandidateGrid) -> String {
    let symbol = |cell: Cell, digit: Digit| {
        if marks[cell].contains(digit) { char::from(b'0' + digit.get()) } else { '.' }
    };
    Cell::all().flat_map(|cell| Digit::all().map(move |digit| symbol(cell, digit))).collect()
}

/// A game as a line of HoDoKu's library: each entry has a `+` before it, and each candidate that
/// the givens allow but `marks` lacks is listed as its digit, row and column.
pub fn to_hodoku(givens: &Grid, entries: &Grid, marks: Option<&CandidateGrid>) -> String {
    let symbol = |cell: Cell| match (givens[cell], entries[cell]) {
        (Some(given), _) => given.to_string(),
        (None, Some(entry)) => format!("+{entry}"),
        (None, None) => ".".to_string(),
    };
    let allowed = CandidateGrid::new(givens);
    let removed = |cell: Cell| {
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        let digits = allowed[cell] - marks.unwrap_or(&allowed)[cell];
        digits.into_iter().map(move |digit| format!("{digit}{row}{column}"))
    };
    let cells = String::from_iter(Cell::all().map(symbol));
    format!(":0000:x:{cells}:{}::", Vec::from_iter(Cell::all().flat_map(removed)).join(" "))
}
