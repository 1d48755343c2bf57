//! Sends each row to the format that was asked for.

use clap::ValueEnum;
use solver_core::format::OutputFormat;

use super::answer::Answer;
use super::chunk::Chunk;
use super::panel::Panel;
use super::row::Row;
use super::{csv, grid, json, line, svg};

/// The values of `--format`.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// One line for each puzzle
    Line,
    /// Boxed grids with captions
    Grid,
    /// One JSON object on each line
    Json,
    /// A table with a header
    Csv,
    /// One picture of all the answers
    Svg,
}

#[derive(Clone)]
pub enum Renderer {
    Line,
    Grid {
        coloured: bool,
    },
    Json {
        columns: Vec<&'static str>,
    },
    Csv {
        columns: Vec<&'static str>,
    },
    Svg,
    /// The puzzles without their answers, in a format that another program reads.
    Puzzles(OutputFormat),
    /// Prints nothing, since the command collects entries to lay out.
    Sheets,
}

impl Renderer {
    pub fn new(format: Format, columns: Vec<&'static str>, coloured: bool) -> Renderer {
        match format {
            Format::Line => Renderer::Line,
            Format::Grid => Renderer::Grid { coloured },
            Format::Json => Renderer::Json { columns },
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

    /// Only the line format is inlined, since it is the one that is written by the million.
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
        match self {
            Renderer::Grid { coloured } => grid::write(text, row, answer, *coloured),
            Renderer::Json { columns } => json::write(text, columns, row, answer),
            Renderer::Csv { columns } => csv::write(text, columns, row, answer),
            Renderer::Puzzles(format) => {
                let classic = row.puzzle.map(|puzzle| format.write(puzzle, row.marks));
                text.extend(
                    classic.or_else(|| format.write_board(row.board?)).unwrap_or_default().bytes(),
                );
            }
            Renderer::Sheets => {}
            Renderer::Svg => chunk.panels.extend(svg::panels(row, answer)),
            Renderer::Line => line::write(text, answer),
        }
    }

    /// Ends one puzzle's rows with a blank line, in the one format whose rows do not name it.
    pub fn end_list(&self, chunk: &mut Chunk) {
        if let Renderer::Line = self {
            chunk.text.push(b'\n');
        }
    }

    /// What goes after the last row, given the panels of all the rows.
    pub fn footer(&self, panels: &[Panel]) -> String {
        match self {
            Renderer::Puzzles(format) => format.footer().to_string(),
            Renderer::Svg if !panels.is_empty() => svg::of_panels(panels),
            _ => String::new(),
        }
    }
}
