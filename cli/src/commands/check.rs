//! `sudoku check`.

use clap::Args;
use solver_core::report::Finding;

use crate::error::Error;
use crate::run::{CommonOptions, EngineOption, OnBoard, Question, search};
use crate::status::Status;

/// Say whether each puzzle is invalid, unsolvable, unique or multiple
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku check puzzles.txt | sort | uniq -c")]
pub struct Options {
    /// Say only whether two givens clash (valid or invalid), with no search
    #[arg(long)]
    rules_only: bool,
    #[command(flatten)]
    engine: EngineOption,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(Options { rules_only, engine, common }: Options) -> Result<Status, Error> {
    let on_board = OnBoard::answer(move |reply, subject, board| {
        let finding = match rules_only {
            true => board.validate().map(|()| Finding::Valid)?,
            false => board.solve(&mut reply.budget()).map(|_| Finding::Unique)?,
        };
        reply.verdict(subject, finding);
        Ok(())
    });
    let question = Question { engine: engine.kind, on_board, ..Question::default() };
    let nodes = common.batch.budget;
    let summary = if rules_only {
        question.ask_each(&common, |reply, record, _| {
            reply.verdict(record, Finding::of_rules(record.givens()));
            Ok(())
        })
    } else {
        question.ask_in_batches(&common, move |reply, batch, engine| {
            let verdicts = search::verdicts(batch, engine, nodes);
            reply
                .for_each(verdicts, |reply, record, verdict| reply.verdict(record, verdict.into()));
        })
    };
    Ok(summary?.status)
}
