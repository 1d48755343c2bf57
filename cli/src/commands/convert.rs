//! `sudoku convert`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, Command};
use solver_core::format::{Highlights, OutputFormat};
use solver_core::report::Finding;
use solver_core::{SolveError, Sudoku};

use crate::error::Error;
use crate::output::{Answer, Panel, Renderer};
use crate::run::{CommonOptions, Question};
use crate::status::Status;

/// Write each puzzle in another format
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku convert --to block puzzles.txt")]
pub struct Options {
    /// The format to write. Unreadable puzzles are left out, and reported on standard error
    #[arg(long, value_name = "FORMAT", conflicts_with = "format", ignore_case = true)]
    #[arg(value_parser = TargetParser)]
    to: Option<Target>,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(Options { to, common }: Options) -> Result<Status, Error> {
    let renderer = to.map(|target| match target {
        Target::Text(format) => Renderer::Puzzles(format),
        Target::Svg => Renderer::Svg,
    });
    // To warn about what the output loses, such as a title, find the file format that loses the
    // same things.
    let format = match renderer.clone().unwrap_or_else(|| common.batch.renderer(Vec::new())) {
        Renderer::Puzzles(format) => Some(format),
        Renderer::Grid(_) => Some(OutputFormat::Grid),
        Renderer::Svg => None,
        _ => Some(OutputFormat::Line),
    };
    let question = Question { renderer, ..Question::default() };
    let summary = question.ask_each(&common, move |reply, record, _| {
        let (puzzle, finding) = (record.sudoku(), Finding::of_rules(record.sudoku()));
        match to {
            Some(Target::Text(format)) => {
                let text = format.write(puzzle);
                let text = text.map_err(|error| SolveError::Unsupported(error.to_string()))?;
                reply.answer(record, finding, &PuzzleOnly(text));
            }
            Some(Target::Svg) => reply.answer(record, finding, &PuzzleOnly(String::new())),
            None => reply.answer(record, finding, puzzle),
        }
        for omission in format.map(|format| format.omissions(puzzle)).unwrap_or_default() {
            reply.note(record, omission);
        }
        Ok(())
    })?;
    Ok(summary.status)
}

/// An answer that is only the puzzle. In a text format it is this string, and in SVG it is a
/// picture with no caption.
struct PuzzleOnly(String);

impl Answer for PuzzleOnly {
    fn line(&self) -> String {
        self.0.clone()
    }

    fn panels(&self, puzzle: &Sudoku, _caption: String) -> Vec<Panel> {
        vec![Panel::new(puzzle, Highlights::default(), String::new())]
    }
}

/// The value of `--to`.
#[derive(Clone, Copy)]
enum Target {
    Text(OutputFormat),
    Svg,
}

/// Parses the value of `--to`. It accepts `svg`, and every name or alias that the library has for a
/// format.
#[derive(Clone)]
struct TargetParser;

impl TypedValueParser for TargetParser {
    type Value = Target;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        name: &OsStr,
    ) -> Result<Target, clap::Error> {
        if let Some(format) = name.to_str().and_then(|name| name.parse().ok()) {
            return Ok(Target::Text(format));
        }
        // The only valid name that is left is `svg`. For any other name, clap makes an error that
        // lists the valid ones.
        PossibleValuesParser::new(targets()).parse_ref(command, arg, name).map(|_| Target::Svg)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(targets()))
    }
}

/// The values of `--to`, as the help lists them.
fn targets() -> impl Iterator<Item = PossibleValue> {
    let described = [
        (
            OutputFormat::Line.name(),
            "One line for each puzzle, which is 81 characters for classic Sudoku",
        ),
        (OutputFormat::Block.name(), "One line for each row"),
        (OutputFormat::Grid.name(), "A boxed grid"),
        (OutputFormat::Csv.name(), "A table with one column, named \"puzzle\""),
        (OutputFormat::Json.name(), "One JSON object on each line, with the key \"puzzle\""),
        (OutputFormat::LeetCode.name(), "Nine lists of nine strings, as on LeetCode"),
        (OutputFormat::Sdk.name(), "The file format of SadMan Sudoku and SudoCue"),
        (OutputFormat::Ss.name(), "The file format of Simple Sudoku"),
        (OutputFormat::OpenSudoku.name(), "The XML format of OpenSudoku"),
        (OutputFormat::Pencil.name(), "A boxed grid of candidates"),
        (OutputFormat::Sukaku.name(), "The candidates as 729 characters, nine for each cell"),
        (OutputFormat::FPuzzles.name(), "The JSON of f-puzzles, which can represent any board"),
        (OutputFormat::FPuzzlesLink.name(), "A link that opens the puzzle in f-puzzles"),
        (OutputFormat::SudokuPad.name(), "A link that opens the puzzle in SudokuPad"),
        ("svg", "One picture of all the puzzles"),
    ];
    described.into_iter().map(|(name, help)| PossibleValue::new(name).help(help))
}
