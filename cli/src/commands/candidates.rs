//! `sudoku candidates`.

use clap::Args;
use serde_json::{Value as Json, json};
use solver_core::clues::true_candidates;
use solver_core::format::to_sukaku;
use solver_core::report::Finding;
use solver_core::{CandidateGrid, Cell, Digit, Grid};

use crate::error::Error;
use crate::output::{Answer, Content, Givens};
use crate::run::{BatchSize, CommonOptions, OnBoard, Question};
use crate::status::Status;

/// Print the digits that the givens allow in each cell
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku candidates --format grid puzzles.txt")]
pub struct Options {
    /// Only those that are in some solution
    #[arg(long = "true")]
    only_true: bool,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(Options { only_true, common }: Options) -> Result<Status, Error> {
    let question = Question {
        columns: vec!["candidates"],
        batch_size: only_true.then_some(BatchSize::PACED),
        accepts: |finding| finding == Finding::Multiple,
        on_board: OnBoard::Refuse("the command candidates"),
        ..Question::default()
    };
    let summary = question.ask_each(&common, move |reply, record, engine| {
        let (givens, mut marks) = (record.givens(), record.candidates());
        let mut finding = Finding::of_rules(givens);
        if only_true {
            finding = engine.verdict_with_marks(givens, &marks, &mut reply.budget()).into();
            if !matches!(finding, Finding::Unique | Finding::Multiple) {
                reply.verdict(record, finding);
                return Ok(());
            }
            marks = true_candidates(&marks, engine, &mut reply.budget())?;
        }
        reply.answer(record, finding, &Candidates { givens, marks });
        Ok(())
    })?;
    Ok(summary.status)
}

struct Candidates<'a> {
    givens: &'a Grid,
    marks: CandidateGrid,
}

impl Answer for Candidates<'_> {
    fn line(&self) -> String {
        to_sukaku(&self.marks)
    }

    fn json_fields(&self) -> Json {
        let digits = |cell: Cell| Json::from_iter(self.marks[cell].into_iter().map(Digit::get));
        Json::from_iter([("candidates", Json::from_iter(Cell::all().map(digits)))])
    }

    fn csv_fields(&self) -> Json {
        json!({"candidates": self.line()})
    }

    fn caption(&self, finding: Finding) -> String {
        Givens(self.givens).caption(finding)
    }

    fn content(&self, _: &Grid) -> Content {
        Content::Marks(Box::new(self.marks))
    }
}
