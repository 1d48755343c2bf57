//! `sudoku clues`.

use clap::Args;
use serde_json::{Value as Json, json};
use solver_core::clues::{self, Advice};
use solver_core::report::Finding;

use crate::error::Error;
use crate::output::{Answer, Derived};
use crate::run::{BatchSize, CommonOptions, EngineOption, Question};
use crate::status::Status;

/// List the clues that a puzzle does not need, or the clues that would make its solution unique
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku clues puzzles.txt")]
pub struct Options {
    /// Remove each clue that is not needed, row by row, and print the minimal puzzle that is left
    #[arg(long, alias = "minimize")]
    minimise: bool,
    #[command(flatten)]
    engine: EngineOption,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(Options { minimise, engine, common }: Options) -> Result<Status, Error> {
    let question = Question {
        columns: if minimise { vec!["minimised"] } else { vec!["minimal", "redundant", "add"] },
        engine: engine.kind,
        batch_size: Some(BatchSize::ADAPTIVE),
        ..Question::default()
    };
    let summary = question.ask_each(&common, move |reply, record, search| {
        if minimise {
            let puzzle = clues::minimise(record.sudoku(), search)?;
            reply.answer(record, Finding::Unique, &Derived { column: "minimised", puzzle });
        } else {
            let advice = clues::advice(record.sudoku(), search)?;
            let is_unique = !matches!(advice, Advice::Add(_));
            reply.answer(
                record,
                if is_unique { Finding::Unique } else { Finding::Multiple },
                &advice,
            );
        }
        Ok(())
    })?;
    Ok(summary.status)
}

impl Answer for Advice {
    fn line(&self) -> String {
        self.to_string()
    }

    fn json_fields(&self) -> Json {
        json!(self)
    }

    fn csv_fields(&self) -> Json {
        let (mut fields, line) = (self.json_fields(), self.line());
        let list = line.split_once(' ').map_or("", |(_, list)| list);
        fields[if matches!(self, Advice::Add(_)) { "add" } else { "redundant" }] = json!(list);
        fields
    }
}
