//! `sudoku rate`.

use clap::Args;
use serde_json::{Value as Json, json};
use solver_core::GaveUp;
use solver_core::logic::{Grade, Level, Position, Step, Technique};
use solver_core::report::Finding;

use crate::error::Error;
use crate::output::Answer;
use crate::run::{BatchSize, CommonOptions, OnBoard, Question, Reply};
use crate::status::Status;

/// The keys of a grade in the library's JSON.
pub const COLUMNS: [&str; 6] = ["rating", "level", "technique", "ep", "ed", "techniques"];

/// Print each puzzle's rating on Sudoku Explainer's scale, its level and its hardest technique
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku rate --format csv puzzles.txt > ratings.csv")]
pub struct Options {
    /// Print only the level, which other boards have too
    #[arg(long)]
    level_only: bool,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(Options { level_only, common }: Options) -> Result<Status, Error> {
    let level_of_board = OnBoard::answer(|reply, subject, board| {
        reply.answer(subject, Finding::Unique, &board.explain(&mut reply.budget())?.level);
        Ok(())
    });
    let refusal = OnBoard::Refuse("a Sudoku Explainer rating; --level-only gives a level");
    let question = Question {
        columns: if level_only { vec!["level"] } else { COLUMNS.to_vec() },
        batch_size: Some(BatchSize::PACED),
        on_board: if level_only { level_of_board } else { refusal },
        ..Question::default()
    };
    let summary = question.ask_each(&common, move |reply, record, engine| {
        let start = record.start(engine, &mut reply.budget())?;
        match grade(reply, &start, |_| {})? {
            grade if level_only => reply.answer(record, Finding::Unique, &grade.level),
            grade => reply.answer(record, Finding::Unique, &grade),
        }
        Ok(())
    })?;
    Ok(summary.status)
}

/// Grades a position, passes each step to `visit`, and counts the slow ones on the progress bar.
///
/// The budget is a fresh one. Engines count nodes differently, so with one that the search had
/// drawn on, the point of giving up would depend on the processor.
pub fn grade(
    reply: &Reply,
    start: &Position,
    mut visit: impl FnMut(&Step),
) -> Result<Grade, GaveUp> {
    start.explain(&mut reply.budget(), |_, step| {
        if step.technique >= Technique::DynamicChain {
            reply.progress().note_effort(1, "long chains");
        }
        visit(step);
    })
}

impl Answer for Grade {
    fn line(&self) -> String {
        self.to_string()
    }

    fn json_fields(&self) -> Json {
        json!(self)
    }

    fn csv_fields(&self) -> Json {
        let counts = self.techniques().map(|(technique, count)| format!("{technique}={count}"));
        let mut fields = self.json_fields();
        fields["techniques"] = json!(Vec::from_iter(counts).join(" "));
        fields
    }
}

impl Answer for Level {
    fn line(&self) -> String {
        self.to_string()
    }

    fn json_fields(&self) -> Json {
        json!({"level": self})
    }
}
