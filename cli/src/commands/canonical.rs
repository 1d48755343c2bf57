//! `sudoku canonical`.

use std::sync::{Arc, Mutex};

use clap::Args;
use solver_core::SolveError;
use solver_core::report::Finding;
use solver_core::symmetry::{Class, Distinct, canonical};

use crate::error::Error;
use crate::output::{Derived, Givens};
use crate::run::{BatchSize, CommonOptions, OnBoard, Question, tell};
use crate::status::Status;

/// Print each puzzle's minlex form, which is the same for all its disguises
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku canonical --distinct puzzles.txt > distinct.txt")]
pub struct Options {
    /// Print the puzzles as they came, leaving out any that is equivalent to an earlier one
    #[arg(long)]
    distinct: bool,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(Options { distinct, common }: Options) -> Result<Status, Error> {
    let question = Question {
        batch_size: Some(BatchSize::Fixed(1024)),
        on_board: OnBoard::Refuse("a canonical form"),
        ..Question::default()
    };
    if distinct {
        return first_of_each_class(question, &common);
    }
    let question = Question { columns: vec!["canonical"], ..question };
    let summary = question.ask_each(&common, |reply, record, _| {
        if !reply.refuses_marks(record) {
            let grid = canonical(record.givens()).map_err(SolveError::Invalid)?;
            reply.answer(record, Finding::Valid, &Derived { column: "canonical", grid });
        }
        Ok(())
    })?;
    Ok(summary.status)
}

fn first_of_each_class(question: Question, common: &CommonOptions) -> Result<Status, Error> {
    let seen = Arc::new(Mutex::new(Distinct::default()));
    let shared = Arc::clone(&seen);
    let summary = question.ask_in_batches(common, move |reply, batch, _| {
        let classes = Vec::from_iter(batch.records().map(|record| Class::of(record.givens())));
        // Which of a class is the first must not depend on the threads.
        reply.wait_for_earlier_batches();
        let mut seen = shared.lock().expect("no worker has panicked");
        reply.for_each(classes, |reply, record, class| match class {
            _ if reply.refuses_marks(record) => {}
            Err(clash) => reply.verdict(record, Finding::Invalid(clash)),
            Ok(class) if seen.insert(class) => {
                reply.answer(record, Finding::Valid, &Givens(record.givens()));
            }
            Ok(_) => {}
        });
    })?;
    let repeats = seen.lock().expect("no worker has panicked").repeats();
    tell(format!("{repeats} left out as equivalent to an earlier puzzle"));
    Ok(summary.status)
}
