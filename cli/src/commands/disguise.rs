//! `sudoku disguise`.

use clap::Args;
use solver_core::report::Finding;
use solver_core::symmetry::disguises;
use solver_core::{SolveError, validate};

use crate::error::Error;
use crate::output::Derived;
use crate::run::{BatchSize, CommonOptions, OnBoard, Question, SeedOption};
use crate::status::Status;

/// Print random equivalents of each puzzle
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku disguise --seed 7 -n 30 puzzles.txt")]
pub struct Options {
    #[command(flatten)]
    seed: SeedOption,
    /// How many to make of each
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    number: u64,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(Options { seed, number, common }: Options) -> Result<Status, Error> {
    let seed = seed.get_or_draw()?;
    let question = Question {
        columns: vec!["disguise"],
        batch_size: Some(BatchSize::Fixed(256)),
        on_board: OnBoard::Refuse("the command disguise"),
        ..Question::default()
    };
    let summary = question.ask_each(&common, move |reply, record, _| {
        validate(record.givens()).map_err(SolveError::Invalid)?;
        if !reply.refuses_marks(record) {
            for (_, grid) in (0..number).zip(disguises(record.givens(), seed)) {
                reply.answer(record, Finding::Valid, &Derived { column: "disguise", grid });
                reply.flush_if_large();
            }
        }
        Ok(())
    })?;
    Ok(summary.status)
}
