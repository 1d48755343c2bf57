//! `sudoku convert`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, Command};
use solver_core::Grid;
use solver_core::boards::Board;
use solver_core::format::{Drawing, OutputFormat};
use solver_core::report::Finding;

use crate::error::Error;
use crate::output::{Answer, BoardGivens, Content, Givens, Panel, Renderer};
use crate::run::{CommonOptions, OnBoard, Question, Reply, Subject};
use crate::status::Status;

/// Write each puzzle's givens in another format
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku convert --to block puzzles.txt")]
pub struct Options {
    /// Write the puzzles alone, in this format; bad records go only to standard error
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
    let is_named = !common.kind()?.is_classic();
    let keeps_marks = matches!(to, Some(Target::Text(format)) if format.has_marks());
    let on_board = OnBoard::answer(move |reply, subject, board| {
        answer_board(reply, subject, board, to, is_named);
        Ok(())
    });
    let question = Question { renderer, on_board, ..Question::default() };
    let summary = question.ask_each(&common, move |reply, record, _| {
        let (givens, finding) = (Givens(record.givens()), Finding::of_rules(record.givens()));
        match to {
            Some(Target::Svg) => reply.answer(record, finding, &Uncaptioned),
            _ => reply.answer(record, finding, &givens),
        }
        if record.marks().is_some() && !keeps_marks {
            let note =
                "note: its removed candidates were dropped; --to pencil or sukaku keeps them";
            reply.diagnose(record, note);
        }
        Ok(())
    })?;
    Ok(summary.status)
}

/// `is_named` says that the options gave the board's kind, so that the user knows it.
fn answer_board(
    reply: &mut Reply,
    subject: Subject,
    board: &Board,
    to: Option<Target>,
    is_named: bool,
) {
    let finding = board.validate().map_or(Finding::Conflict, |()| Finding::Valid);
    match to {
        Some(Target::Svg) => return reply.answer(subject, finding, &Uncaptioned),
        Some(Target::Text(format)) if format.write_board(board).is_none() => {
            let why = format!(
                "--to {format} cannot hold a {} board; --to fpuzzles can",
                board.description()
            );
            return reply.refuse(subject, why);
        }
        _ => reply.answer(subject, finding, &BoardGivens(board)),
    }
    let has_rules = matches!(to, Some(Target::Text(format)) if format.has_rules());
    if board.kind().is_some() && !has_rules && !is_named {
        let note = "note: only its givens were written; --to fpuzzles keeps its size and rules";
        reply.diagnose(subject, note);
    }
}

/// The givens, with no caption under their picture.
struct Uncaptioned;

impl Answer for Uncaptioned {
    fn line(&self) -> String {
        String::new()
    }

    fn panels(&self, givens: &Grid, _caption: String) -> Vec<Panel> {
        vec![Panel::new(givens, Content::Filled(*givens), self.line())]
    }

    fn board_panels(&self, board: &Board, _caption: String) -> Vec<Panel> {
        vec![Panel::drawn(Drawing::of_board(board, board.givens()), self.line())]
    }
}

/// The value of `--to`.
#[derive(Clone, Copy)]
enum Target {
    Text(OutputFormat),
    Svg,
}

/// Takes `svg`, and any name or alias that the library has for a format.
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
        // Only `svg` is left to match. Any other name gets clap's list of the possible ones.
        PossibleValuesParser::new(targets()).parse_ref(command, arg, name).map(|_| Target::Svg)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(targets()))
    }
}

/// The values of `--to`, as the help lists them.
fn targets() -> impl Iterator<Item = PossibleValue> {
    let described = [
        (OutputFormat::Line.name(), "81 characters"),
        (OutputFormat::Block.name(), "Nine rows of nine characters"),
        (OutputFormat::Grid.name(), "A boxed grid"),
        (OutputFormat::Csv.name(), "A table with the one column \"puzzle\""),
        (OutputFormat::Json.name(), "One JSON object on each line, with the key \"puzzle\""),
        (OutputFormat::LeetCode.name(), "Nine lists of nine strings"),
        (OutputFormat::Sdk.name(), "For SadMan Sudoku and SudoCue"),
        (OutputFormat::Ss.name(), "For Simple Sudoku"),
        (OutputFormat::OpenSudoku.name(), "OpenSudoku's XML"),
        (OutputFormat::Pencil.name(), "A boxed grid of candidates"),
        (OutputFormat::Sukaku.name(), "Candidates as 729 characters"),
        (OutputFormat::FPuzzles.name(), "The JSON of f-puzzles, which holds any board"),
        (OutputFormat::FPuzzlesLink.name(), "A link that opens it in f-puzzles"),
        (OutputFormat::SudokuPad.name(), "A link that opens it in SudokuPad"),
        ("svg", "One picture of all the puzzles"),
    ];
    described.into_iter().map(|(name, help)| PossibleValue::new(name).help(help))
}
