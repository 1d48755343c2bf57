//! The commands of `cargo tutor` that are for instructors: `grade`, `quiz`, `diff` and `gradescope`.
//!
//! They are a separate program, so that students never have to compile them. The tutor builds this
//! program when one of these commands is first used.

mod class_summary;
mod diff;
mod earlier_lessons;
mod feedback;
mod feedback_file;
mod file_names;
mod fingerprint;
mod grade;
mod gradebook;
mod gradescope;
mod late;
mod lesson_grade;
mod options;
mod outputs;
mod overlap;
mod program_runner;
mod quiz;
mod results;
mod sandbox;
mod score;
mod seeded;
mod sheet;
mod similarity;
mod sites;
mod submission;
mod test_runner;
mod tokens;
mod unzip;
mod uploads;
mod weights;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use tutor_core::testing::sandbox::JOB;
use tutor_core::{layout, terminal};

use crate::options::Command;
use crate::submission::Courses;

/// Grades the submissions of a class that takes the Sudoku course.
#[derive(Parser)]
#[command(name = "cargo tutor", bin_name = "cargo tutor", version)]
struct Arguments {
    /// Work in this course or workspace, not the one you are in
    #[arg(long, global = true, value_name = "DIR")]
    dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let outcome = match std::env::var_os(JOB) {
        Some(job) => sandbox::enter(&job),
        None => execute(Arguments::parse()),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {}", terminal::printable(&format!("{error:#}")));
    ExitCode::from(2)
}

fn execute(arguments: Arguments) -> Result<()> {
    let root = &layout::find_root(arguments.dir.as_deref().unwrap_or(Path::new(".")))?;
    match arguments.command {
        Command::Grade(options) => grade::grade(root, &Courses::load(root)?, &options),
        Command::Quiz(command) => quiz::run(root, &command),
        Command::Diff(options) => diff::run(root, &options),
        Command::Gradescope { file, rules } => {
            gradescope::write_autograder(&Courses::load(root)?.rust, &rules, &file)
        }
    }
}
