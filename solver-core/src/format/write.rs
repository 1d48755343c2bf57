//! Writing puzzles in a chosen format.

use super::line::to_sukaku;
use crate::names::named_choice;
use crate::{BoxSize, Sudoku, Words};

/// A format in which puzzles can be written. A [`Reader`](super::Reader) can read each of them
/// back.
///
/// To make a file, write the [`header`](OutputFormat::header), then the result of
/// [`write`](OutputFormat::write) for each puzzle, and then the [`footer`](OutputFormat::footer).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OutputFormat {
    /// One line for each puzzle, as [`Sudoku::to_line`] writes it.
    Line,
    /// A line of characters for each row, followed by an empty line.
    Block,
    /// A boxed grid, followed by an empty line.
    Grid,
    /// A CSV table with one column, named `puzzle`.
    Csv,
    /// A JSON object on each line, with the key `puzzle`.
    Json,
    /// Nine lists of nine strings on one line, as LeetCode uses.
    LeetCode,
    /// The `.sdk` format of SadMan Sudoku and SudoCue.
    Sdk,
    /// The `.ss` format of Simple Sudoku.
    Ss,
    /// OpenSudoku's XML, version 1.
    OpenSudoku,
    /// A boxed grid of candidates, followed by an empty line.
    Pencil,
    /// The candidates as a line of 729 characters, as `to_sukaku` writes them.
    Sukaku,
    /// The JSON of f-puzzles, on one line.
    FPuzzles,
    /// A link that opens the puzzle in f-puzzles.
    FPuzzlesLink,
    /// A link that opens the puzzle in SudokuPad.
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
    /// Returns the text that goes before the first puzzle. For most formats it is empty.
    pub fn header(self) -> &'static str {
        match self {
            OutputFormat::Csv => "puzzle\n",
            OutputFormat::OpenSudoku => {
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudoku</name>\n"
            }
            _ => "",
        }
    }

    /// Returns the text that goes after the last puzzle. For most formats it is empty.
    pub fn footer(self) -> &'static str {
        if self == OutputFormat::OpenSudoku { "</opensudoku>\n" } else { "" }
    }

    /// Returns whether this format writes this puzzle as f-puzzles JSON, either directly or in a
    /// link.
    fn is_fpuzzles(self, sudoku: &Sudoku) -> bool {
        use OutputFormat::*;
        matches!(self, FPuzzles | FPuzzlesLink | SudokuPad)
            || matches!(self, Line | Csv | Json) && !sudoku.fits_a_line()
    }

    /// Returns the text for one puzzle, including its line ending. Reading the text back gives the
    /// same size, rules and clues.
    ///
    /// # Errors
    ///
    /// Returns an error if this format cannot hold the puzzle.
    pub fn write(self, sudoku: &Sudoku) -> Result<String, WriteError> {
        use OutputFormat::*;
        self.check(sudoku)?;
        let rows = || {
            let line = sudoku.givens().to_string();
            let rows = line.as_bytes().chunks(sudoku.side());
            rows.map(|row| String::from_utf8_lossy(row).into_owned()).collect::<Vec<_>>()
        };
        let marks = || sudoku.candidates().to_grid().ok_or_else(|| self.only_classic(sudoku));
        let text = match self {
            Line => sudoku.to_line(),
            Block if sudoku.would_read_as_letters() => return Grid.write(sudoku),
            Block => [sudoku.statements(), rows()].concat().join("\n") + "\n",
            Grid => format!("{sudoku:#}\n"),
            Csv => sudoku.to_text_field(),
            Json => format!("{{\"puzzle\":\"{}\"}}", sudoku.to_field()),
            LeetCode => leetcode(&rows()),
            Sdk => [sdk_headers(sudoku.words()), rows()].concat().join("\n"),
            Ss => simple_sudoku(&rows()),
            OpenSudoku => format!("  <game data=\"{}\" />", rows().concat().replace('.', "0")),
            Pencil => format!("{}\n", marks()?),
            Sukaku => to_sukaku(&marks()?),
            FPuzzles => sudoku.fpuzzles_json(),
            FPuzzlesLink => sudoku.fpuzzles_link(),
            SudokuPad => sudoku.sudokupad_link(),
        };
        Ok(text + "\n")
    }

    fn check(self, sudoku: &Sudoku) -> Result<(), WriteError> {
        use OutputFormat::*;
        let mut limited = sudoku.marks().into_iter().flat_map(|marks| marks.limited());
        match self {
            LeetCode | Sdk | Ss | OpenSudoku | Pencil | Sukaku if sudoku.as_classic().is_none() => {
                Err(self.only_classic(sudoku))
            }
            Block | Grid if BoxSize::usual(sudoku.side()).is_none() => {
                Err(WriteError::Size(sudoku.side()))
            }
            SudokuPad if sudoku.marks().is_some() => Err(WriteError::GivenMarks),
            _ if self.is_fpuzzles(sudoku) => match limited.find(|(_, values)| values.is_empty()) {
                Some((square, _)) => Err(WriteError::NoCandidates(square)),
                None => Ok(()),
            },
            _ => Ok(()),
        }
    }

    fn only_classic(self, sudoku: &Sudoku) -> WriteError {
        WriteError::OnlyClassic(self, sudoku.description())
    }

    /// Lists the parts of this puzzle that [`write`](OutputFormat::write) leaves out, such as its
    /// title. There is one sentence for each part, which you can show as a warning.
    pub fn omissions(self, sudoku: &Sudoku) -> Vec<&'static str> {
        use OutputFormat::*;
        let Words { title, author, ruleset, has_drawings } = sudoku.words();
        let has_words = *has_drawings || title.len() + author.len() + ruleset.len() > 0;
        if !has_words && !sudoku.has_removed_candidates() {
            return Vec::new();
        }
        let is_fpuzzles = self.is_fpuzzles(sudoku);
        let keeps_marks = is_fpuzzles || matches!(self, Pencil | Sukaku);
        let loses_marks = sudoku.marks().is_some() && sudoku.as_classic().is_some();
        let omissions = [
            (
                !keeps_marks && (loses_marks || sudoku.notes().is_some()),
                "its removed candidates were dropped; the formats pencil, sukaku and fpuzzles keep them",
            ),
            (
                !is_fpuzzles && self != Sdk && !(title.is_empty() && author.is_empty()),
                "its title and author were dropped; the format fpuzzles keeps them",
            ),
            (
                !is_fpuzzles && !ruleset.is_empty(),
                "its ruleset was dropped; the format fpuzzles keeps it",
            ),
            (*has_drawings, "the drawings on its board were dropped"),
        ];
        omissions.into_iter().filter_map(|(applies, words)| applies.then_some(words)).collect()
    }
}

/// The reason why a format cannot hold a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format belongs to another program and holds only classic Sudoku. The text describes the
    /// puzzle's board.
    #[error(
        "this is a {1} board, and the format {0} holds only classic Sudoku; try line or fpuzzles"
    )]
    OnlyClassic(OutputFormat, String),
    /// A grid with this number of rows has no boxes, so it could not be read back.
    #[error("a {0}x{0} board is written only as f-puzzles JSON; try line or fpuzzles")]
    Size(usize),
    /// SudokuPad would open the puzzle without the pencil marks that are part of it.
    #[error("a SudokuPad link cannot hold given pencil marks; try fpuzzles-link")]
    GivenMarks,
    /// This cell has no candidates. The format cannot say that, because in f-puzzles an empty list
    /// of marks means that the cell may hold any value.
    #[error("{0} has no candidates, which the JSON of f-puzzles cannot state")]
    NoCandidates(crate::Square),
}

fn leetcode(rows: &[String]) -> String {
    let list =
        |row: &String| row.chars().map(|cell| format!("\"{cell}\"")).collect::<Vec<_>>().join(",");
    format!("[[{}]]", rows.iter().map(list).collect::<Vec<_>>().join("],["))
}

/// Returns the header lines of an `.sdk` file. Control characters become spaces, so that each
/// header stays on one line and cannot control a terminal.
fn sdk_headers(Words { title, author, .. }: &Words) -> Vec<String> {
    let headers = [('A', author), ('D', title)].into_iter().filter(|(_, text)| !text.is_empty());
    headers.map(|(key, text)| format!("#{key}{}", text.replace(char::is_control, " "))).collect()
}

fn simple_sudoku(rows: &[String]) -> String {
    let barred = |row: &String| format!("{}|{}|{}\n", &row[..3], &row[3..6], &row[6..]);
    let bands = rows.chunks(3).map(|band| band.iter().map(barred).collect::<String>());
    bands.collect::<Vec<_>>().join("-----------\n")
}
