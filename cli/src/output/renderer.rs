//! Sends each row to the format that was asked for.

use clap::ValueEnum;
use solver_core::format::OutputFormat;
use solver_core::report::Finding;

use super::answer::Answer;
use super::chunk::Chunk;
use super::painter::Painter;
use super::panel::{self, Panel};
use super::row::Row;
use super::{csv, json, line};

/// The values of `--format`.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// One line for each puzzle
    Line,
    /// A caption and a boxed grid for each puzzle
    Grid,
    /// One JSON object on each line
    Json,
    /// A CSV table with a header
    Csv,
    /// One SVG picture of all the answers
    Svg,
}

#[derive(Clone)]
pub enum Renderer {
    Line,
    Grid(Painter),
    Json {
        is_data_set: bool,
        columns: Vec<&'static str>,
    },
    Csv {
        columns: Vec<&'static str>,
    },
    Svg,
    /// A file of puzzles, for `convert --to`. Each answer's line is a puzzle in this format.
    Puzzles(OutputFormat),
    /// For `sudoku print`, which writes a file instead of printing rows.
    Sheets,
}

impl Renderer {
    pub fn new(format: Format, columns: Vec<&'static str>, coloured: bool) -> Renderer {
        match format {
            Format::Line => Renderer::Line,
            Format::Grid => Renderer::Grid(Painter { coloured }),
            Format::Json => Renderer::Json { columns, is_data_set: false },
            Format::Csv => Renderer::Csv { columns },
            Format::Svg => Renderer::Svg,
        }
    }

    /// What goes before the first row.
    pub fn header(&self) -> String {
        match self {
            Renderer::Csv { columns } => csv::header(columns),
            Renderer::Puzzles(format) => format.header().to_string(),
            _ => String::new(),
        }
    }

    /// Writes one row. Only the code for the line format is inlined, because that is the format in
    /// which millions of rows are written.
    #[inline(always)]
    pub fn row(&self, chunk: &mut Chunk, row: Row, answer: &impl Answer) {
        match self {
            Renderer::Line => line::write(&mut chunk.text, answer),
            _ => self.row_in_other_format(chunk, &row, answer),
        }
        if let Some(error) = row.error {
            chunk.diagnose(error);
        }
    }

    fn row_in_other_format(&self, chunk: &mut Chunk, row: &Row, answer: &dyn Answer) {
        let text = &mut chunk.text;
        let caption = || format!("{}: {}", row.origin, answer.caption(row.finding));
        match self {
            Renderer::Grid(painter) => {
                let picture = row.puzzle.and_then(|puzzle| answer.grid(puzzle, *painter));
                let picture = picture.map(|picture| picture + "\n").unwrap_or_default();
                text.extend_from_slice(format!("{}\n{picture}\n", caption()).as_bytes());
            }
            Renderer::Json { columns, is_data_set } => {
                json::write(text, columns, *is_data_set, row, answer)
            }
            Renderer::Csv { columns } => csv::write(text, columns, row, answer),
            Renderer::Svg => {
                let panels = row.puzzle.map(|puzzle| answer.panels(puzzle, caption()));
                chunk.panels.extend(panels.unwrap_or_default());
            }
            // Write nothing for this puzzle. A word such as `unreadable` would make the file
            // invalid for other programs.
            Renderer::Puzzles(_)
                if matches!(row.finding, Finding::Unreadable | Finding::Unsupported) => {}
            Renderer::Puzzles(_) => answer.write_line(text),
            Renderer::Sheets => {}
            Renderer::Line => line::write(text, answer),
        }
    }

    /// Ends the list of rows for one puzzle. The line format needs an empty line here, because its
    /// rows do not say which puzzle they belong to.
    pub fn end_list(&self, chunk: &mut Chunk) {
        if let Renderer::Line = self {
            chunk.text.push(b'\n');
        }
    }

    /// What goes after the last row, given the panels of all the rows.
    pub fn footer(&self, panels: &[Panel]) -> String {
        match self {
            Renderer::Puzzles(format) => format.footer().to_string(),
            Renderer::Svg if !panels.is_empty() => panel::to_svg(panels),
            _ => String::new(),
        }
    }
}
