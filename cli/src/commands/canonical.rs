//! `sudoku canonical`.

use std::sync::{Arc, Mutex};

use clap::Args;
use solver_core::report::Finding;
use solver_core::symmetry::{Class, Distinct};
use solver_core::{Conflict, SolveError, Sudoku};

use crate::error::Error;
use crate::output::Derived;
use crate::run::{BatchSize, CommonOptions, Question, print_message};
use crate::status::Status;

/// Print a standard (minlex) form of each puzzle, which is the same for all equivalent puzzles
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku canonical --distinct puzzles.txt > distinct.txt")]
pub struct Options {
    /// Print the puzzles unchanged, but leave out each one that is equivalent to an earlier one
    #[arg(long)]
    distinct: bool,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(Options { distinct, common }: Options) -> Result<Status, Error> {
    let question = Question { batch_size: Some(BatchSize::Fixed(1024)), ..Question::default() };
    if distinct {
        return first_of_each_class(question, &common);
    }
    let question = Question { columns: vec!["canonical"], ..question };
    let summary = question.ask_each(&common, |reply, record, _| {
        let puzzle = record.sudoku().canonical()?.into();
        reply.answer(record, Finding::Valid, &Derived { column: "canonical", puzzle });
        Ok(())
    })?;
    Ok(summary.status)
}

fn class(sudoku: &Sudoku) -> Result<Class, SolveError> {
    Ok(Class::of(sudoku.require_clues("a canonical form")?).map_err(Conflict::from)?)
}

fn first_of_each_class(question: Question, common: &CommonOptions) -> Result<Status, Error> {
    let seen = Arc::new(Mutex::new(Distinct::default()));
    let shared = Arc::clone(&seen);
    let summary = question.ask_in_batches(common, move |reply, batch, _| {
        let classes: Vec<_> = batch.puzzles().map(class).collect();
        // The batches must update `seen` in the order of the input. Otherwise the timing of the
        // threads would decide which of two equivalent puzzles is kept.
        reply.wait_for_earlier_batches();
        let mut seen = shared.lock().expect("no worker has panicked");
        reply.for_each(classes, |reply, record, class| match class {
            Ok(class) if seen.insert(class) => {
                reply.answer(record, Finding::Valid, record.sudoku())
            }
            Ok(_) => {}
            Err(error) => reply.fail(record, error),
        });
    })?;
    let repeats = seen.lock().expect("no worker has panicked").repeats();
    print_message(format!("{repeats} left out as equivalent to an earlier puzzle"));
    Ok(summary.status)
}
