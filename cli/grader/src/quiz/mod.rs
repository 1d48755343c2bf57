//! The command `quiz`, which makes a different paper for each student, and marks the answers.
//!
//! The course's solutions are public, so passing the tests does not show who wrote the code. A quiz
//! asks each student to do by hand what that code does. Every right answer comes from running the
//! lessons, so a change to a lesson also changes the key.

mod answer;
mod answer_sheet;
mod bugs;
mod dice;
mod key;
mod lessons;
mod make;
mod mark;
mod page;
mod positions;
mod questions;
mod roster;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, Subcommand};

#[derive(Subcommand)]
pub enum Command {
    /// Make the papers, the key, and a sheet for the answers
    Make(MakeOptions),
    /// Mark the answers, and print the marks as CSV
    Mark(MarkOptions),
}

#[derive(Args)]
pub struct MakeOptions {
    /// The folder to write. It must be new or empty
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Your class: a gradebook from Canvas, a grading worksheet from Moodle, a CSV file with names, or a list with one name on each line
    #[arg(long, value_name = "FILE")]
    roster: PathBuf,
    /// The random seed. Keep it secret until the quiz is over [default: a new seed, which is printed]
    #[arg(long)]
    seed: Option<u64>,
    /// The first lesson to ask about
    #[arg(long, value_name = "LESSON")]
    from: Option<usize>,
    /// The last lesson to ask about
    #[arg(long, value_name = "LESSON")]
    through: Option<usize>,
    /// The heading of each paper
    #[arg(long, value_name = "TEXT", default_value = "Sudoku quiz")]
    title: String,
}

#[derive(Args)]
pub struct MarkOptions {
    /// The folder that `quiz make` wrote
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// CSV files with answers, or folders of such files [default: answers.csv in DIR]
    #[arg(value_name = "ANSWERS")]
    answers: Vec<PathBuf>,
    /// The gradebook that you exported from Canvas, or the grading worksheet from Moodle. It is never changed
    #[arg(long, value_name = "CSV", requires = "filled_gradebook")]
    gradebook: Option<PathBuf>,
    /// The name of the assignment, if the gradebook from Canvas has more than one
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Write a copy of that gradebook with the marks filled in, for you to import
    #[arg(long, value_name = "CSV", requires = "gradebook")]
    filled_gradebook: Option<PathBuf>,
}

pub fn run(root: &Path, command: &Command) -> Result<()> {
    match command {
        Command::Make(options) => make::make(root, options),
        Command::Mark(options) => mark::mark(options),
    }
}
