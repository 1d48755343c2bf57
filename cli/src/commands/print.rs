//! `sudoku print`, the one command that writes a file.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use solver_core::engine::Engine;
use solver_core::format::Record;
use solver_core::logic::{Level, Position};
use solver_core::report::Finding;
use solver_core::{Grid, SolveError};

use crate::error::Error;
use crate::output::sheets::{self, Sheets};
use crate::output::{Answer, Content, Panel, Renderer, pdf, svg};
use crate::run::{BatchSize, CommonOptions, Question, ReplaceError, Reply, overlap, replace_file};
use crate::status::Status;

/// As many characters as fit across a page in wide letters.
const LONGEST_TITLE: usize = 60;

/// Lay puzzles out on sheets to hand out, as PDF or SVG
#[derive(Args)]
#[command(
    after_help = "Example:\n  sudoku generate -n 12 --level easy |\n    \
                  sudoku print -o week.pdf --per-page 4 --solutions",
    mut_arg("format", |format| format.hide(true).conflicts_with("output"))
)]
pub struct Options {
    /// The file to write, ending in .pdf or .svg
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How many puzzles go on a page
    #[arg(long, value_name = "N", default_value = "4")]
    per_page: PerPage,
    /// Add the answers at the back
    #[arg(long)]
    solutions: bool,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// The heading of each page
    #[arg(long, value_name = "TEXT", default_value = "Sudoku")]
    title: String,
    #[command(flatten)]
    common: CommonOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Paper {
    /// 210 by 297 mm
    A4,
    /// 8.5 by 11 inches
    Letter,
}

#[derive(Clone, Copy, ValueEnum)]
enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
}

pub fn run(options: Options) -> Result<Status, Error> {
    let (output, name) = (&options.output, options.output.display());
    overlap::check_file(&options.common.inputs(), output)?;
    options.check().map_err(Error::failed)?;

    let question = Question {
        batch_size: Some(BatchSize::PACED),
        renderer: Some(Renderer::Sheets),
        ..Question::default()
    };
    let summary = question.ask_each(&options.common, answer)?;
    let status = summary.status;
    if summary.panels.is_empty() {
        let message = format!("{name}: not written, since there is no puzzle to print");
        return Err(Error::Stopped { message, status: status.max(Status::Improper) });
    }
    // A mistyped name must not swap a whole set of sheets for a part of one.
    if summary.input_failed && output.exists() {
        let message = format!("{name}: not replaced, since an input could not be read");
        return Err(Error::after(status, message));
    }
    match replace_file(output, &options.document(&summary.panels)) {
        Ok(()) => Ok(status),
        Err(ReplaceError::Io(error)) => Err(Error::after(status, format!("{name}: {error}"))),
        Err(ReplaceError::Interrupted(signal)) => Err(Error::Interrupted(signal)),
    }
}

fn answer(reply: &mut Reply, record: &Record, engine: &mut dyn Engine) -> Result<(), SolveError> {
    // A sheet shows no pencil marks, so the givens must be a puzzle by themselves.
    let start =
        Position::new(record.givens(), engine, &mut reply.budget()).inspect_err(|error| {
            let why = match error {
                SolveError::Unsolvable => "unsolvable",
                SolveError::Multiple => "not enough for one solution",
                // These have a diagnostic in every command.
                SolveError::Invalid(_) | SolveError::GaveUp(_) => return,
            };
            reply.diagnose(record, format!("left out, since its givens are {why}"));
        })?;
    let level = start.grade(&mut reply.budget())?.level;
    reply.answer(record, Finding::Unique, &Entry { solution: start.solution(), level });
    Ok(())
}

/// What the sheets show of a puzzle, beside its givens.
struct Entry<'a> {
    solution: &'a Grid,
    level: Level,
}

impl Answer for Entry<'_> {
    fn line(&self) -> String {
        self.level.to_string()
    }

    fn panels(&self, givens: &Grid, _caption: String) -> Vec<Panel> {
        vec![Panel::new(givens, Content::Filled(*self.solution), self.line())]
    }
}

impl Options {
    fn has_extension(&self, wanted: &str) -> bool {
        self.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
    }

    /// Finds what is wrong with the options before any puzzle is read.
    fn check(&self) -> Result<(), String> {
        let (is_pdf, title) = (self.has_extension("pdf"), &self.title);
        if !is_pdf && !self.has_extension("svg") {
            Err(format!("{}: the name must end in .pdf or .svg", self.output.display()))
        } else if title.chars().count() > LONGEST_TITLE || title.contains(char::is_control) {
            Err(format!("--title: it must be one line of up to {LONGEST_TITLE} characters"))
        } else if is_pdf && pdf::encode(title).is_none() {
            Err("--title: a PDF's font has only Western European letters; an SVG can show any"
                .into())
        } else {
            Ok(())
        }
    }

    fn document(&self, panels: &[Panel]) -> Vec<u8> {
        let paper = match self.paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        let arrangement = match self.per_page {
            PerPage::One => (1, 1),
            PerPage::Two => (1, 2),
            PerPage::Four => (2, 2),
            PerPage::Six => (2, 3),
        };
        let sheets =
            Sheets { title: &self.title, paper, arrangement, with_answers: self.solutions };
        let pages = sheets::pages(&sheets, panels);
        if self.has_extension("pdf") {
            pdf::document(&self.title, pages)
        } else {
            svg::of_pages(pages).into_bytes()
        }
    }
}
