//! `sudoku check`.

use clap::Args;
use solver_core::report::Finding;

use crate::error::Error;
use crate::run::{CommonOptions, EngineOption, Question};
use crate::status::Status;

/// Say whether each puzzle has one solution, has several, has none, or breaks the rules
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku check puzzles.txt | sort | uniq -c")]
pub struct Options {
    /// Do not search for solutions. Print invalid if the givens break a rule, and valid if they do
    /// not
    #[arg(long)]
    rules_only: bool,
    #[command(flatten)]
    engine: EngineOption,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(Options { rules_only, engine, common }: Options) -> Result<Status, Error> {
    let question = Question { engine: engine.kind, ..Question::default() };
    let summary = if rules_only {
        question.ask_each(&common, |reply, record, _| {
            reply.verdict(record, Finding::of_rules(record.sudoku()));
            Ok(())
        })
    } else {
        question.ask_in_batches(&common, |reply, batch, search| {
            let verdicts = search.verdicts(batch.puzzles());
            reply.for_each(verdicts.as_slice(), |reply, record, verdict| {
                reply.verdict(record, verdict.into())
            });
        })
    };
    Ok(summary?.status)
}
