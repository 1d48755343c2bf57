//! The grader: the commands of `cargo tutor` that are for instructors. The tutor builds it when one
//! of them is first run.

mod basis;
mod diff;
mod exam;
mod feedback;
mod grade;
mod gradebook;
mod gradescope;
mod intake;
mod letter;
mod mark;
mod naming;
mod options;
mod resemblance;
mod sandbox;
mod sanitize;
mod seeded;
mod side_by_side;
mod submission;
mod unzip;
mod weights;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use tutor_core::course::Course;
use tutor_core::layout;
use tutor_core::testing::sandbox::JOB;

use crate::options::Command;

/// Grades those who took the Sudoku course.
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
    eprintln!("error: {error:#}");
    ExitCode::from(2)
}

fn execute(arguments: Arguments) -> Result<()> {
    let root = &layout::find_root(arguments.dir.as_deref().unwrap_or(Path::new(".")))?;
    match arguments.command {
        Command::Grade(options) => grade::grade(root, &Course::load(root)?, &options),
        Command::Diff { submission: Some(path), confinement, .. } => {
            diff::submission(root, &Course::load(root)?, &path, &confinement)
        }
        Command::Diff { old, new, .. } => {
            diff::revisions(root, &old.unwrap_or_default(), new.as_deref())
        }
        Command::Gradescope { file, rules } => gradescope::kit(&Course::load(root)?, &rules, &file),
    }
}
