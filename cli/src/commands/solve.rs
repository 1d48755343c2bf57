//! `sudoku solve`.

use clap::Args;
use solver_core::Verdict;
use solver_core::report::Finding;

use crate::error::Error;
use crate::output::Solution;
use crate::run::{CommonOptions, EngineOption, OnBoard, Question, search};
use crate::status::Status;

/// Print each puzzle's solution, or its verdict if it has not exactly one
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku solve puzzles.txt > solutions.txt")]
pub struct Options {
    /// Where there are several solutions, print one: of a classic puzzle, the first in lexicographic order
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
        on_board: OnBoard::answer(move |reply, subject, board| {
            match board.solve_any(&mut reply.budget())? {
                (solution, true) => reply.answer(subject, Finding::Unique, &solution),
                (solution, false) if any => reply.answer(subject, Finding::Multiple, &solution),
                (_, false) => reply.verdict(subject, Finding::Multiple),
            }
            Ok(())
        }),
        ..Question::default()
    };
    let nodes = common.batch.budget;
    let summary = question.ask_in_batches(&common, move |reply, batch, engine| {
        let verdicts = search::verdicts(batch, engine, nodes);
        if reply.all_solved(&verdicts) {
            return;
        }
        reply.for_each(&verdicts, |reply, record, verdict| match verdict {
            Ok(Verdict::Unique(grid)) => reply.answer(record, Finding::Unique, &Solution(grid)),
            Ok(Verdict::Multiple) if any => {
                search::list_solutions(reply, record, Finding::Multiple, engine, 1);
            }
            _ => reply.verdict(record, Finding::from(*verdict)),
        });
    })?;
    Ok(summary.status)
}
