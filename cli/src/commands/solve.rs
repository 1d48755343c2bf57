//! `sudoku solve`.

use clap::Args;
use solver_core::Verdict;
use solver_core::report::Finding;

use crate::error::Error;
use crate::output::Solution;
use crate::run::{CommonOptions, EngineOption, Question};
use crate::status::Status;

/// Print the solution of each puzzle, or say why it does not have exactly one
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku solve puzzles.txt > solutions.txt")]
pub struct Options {
    /// If a puzzle has several solutions, print one of them. For a classic puzzle, it is the first
    /// in lexicographic order
    #[arg(long)]
    any: bool,
    #[command(flatten)]
    engine: EngineOption,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(Options { any, engine, common }: Options) -> Result<Status, Error> {
    let question = Question {
        columns: vec!["solution"],
        engine: engine.kind,
        accepts: if any { |finding| finding == Finding::Multiple } else { |_| false },
        ..Question::default()
    };
    let summary = question.ask_in_batches(&common, move |reply, batch, search| {
        let verdicts = match reply.line_buffer() {
            Some(text) => search.write_solutions(batch.puzzles(), text).err(),
            None => Some(search.verdicts(batch.puzzles())),
        };
        let Some(verdicts) = verdicts else { return };
        reply.for_each(verdicts.as_slice(), |reply, record, verdict| match verdict {
            Ok(Verdict::Unique(grid)) => reply.answer(record, Finding::Unique, &Solution(grid)),
            Ok(Verdict::Multiple) if any => {
                reply.list_solutions(record, Finding::Multiple, search, 1);
            }
            _ => reply.verdict(record, verdict.into()),
        });
    })?;
    Ok(summary.status)
}
