//! `sudoku disguise`.

use clap::Args;
use solver_core::report::Finding;
use solver_core::symmetry::disguises;

use crate::error::Error;
use crate::output::Derived;
use crate::run::{BatchSize, CommonOptions, Question, SeedOption};
use crate::status::Status;

/// Make equivalent puzzles by shuffling the digits, rows and columns of each puzzle
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku disguise --seed 7 -n 30 puzzles.txt")]
pub struct Options {
    #[command(flatten)]
    seed: SeedOption,
    /// How many equivalent puzzles to make from each puzzle
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    number: u64,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(Options { seed, number, common }: Options) -> Result<Status, Error> {
    let seed = seed.get_or_random()?;
    let question = Question {
        columns: vec!["disguise"],
        batch_size: Some(BatchSize::Fixed(256)),
        ..Question::default()
    };
    let summary = question.ask_each(&common, move |reply, record, _| {
        let givens = record.sudoku().require_clues("the command disguise")?;
        record.sudoku().validate()?;
        for (_, grid) in (0..number).zip(disguises(givens, seed)) {
            let disguise = Derived { column: "disguise", puzzle: grid.into() };
            reply.answer(record, Finding::Valid, &disguise);
            reply.flush_if_large();
        }
        Ok(())
    })?;
    Ok(summary.status)
}
