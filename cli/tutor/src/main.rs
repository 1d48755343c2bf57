//! `cargo tutor`: the command line of the course runner.

mod abilities;
mod backup;
mod blame;
mod edition;
mod export;
mod handout;
mod help;
mod listed;
mod migration;
mod plan;
mod printed;
mod program;
mod programs;
mod progress;
mod rehearsal;
mod run;
mod standing;
mod start;
mod submit;
mod task;
mod update;
mod watch;
mod workspace;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use tutor_core::course::Course;
use tutor_core::layout;

use crate::workspace::Workspace;

/// Takes you through the Sudoku course, or grades those who took it.
#[derive(Parser)]
#[command(name = "cargo tutor", bin_name = "cargo tutor", version)]
struct Arguments {
    /// Work in this course or workspace, not the one you are in
    #[arg(long, global = true, value_name = "DIR")]
    dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make a workspace of your own, with the lessons left for you to write
    Start {
        /// A folder that is new or empty
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        #[command(flatten)]
        handout: handout::Options,
    },
    /// Show your next task, and check it each time you save
    Watch {
        /// An elective track to follow, such as cover
        track: Option<String>,
    },
    /// Check once: up to this lesson or the end of this track, or up to the first that is unfinished
    Check { lesson: Option<String> },
    /// List the lessons, and how each stands
    Status,
    /// Give a hint, for this lesson or the first that is unfinished
    Hint {
        lesson: Option<String>,
        /// Which hint: the higher, the more it gives away
        #[arg(default_value_t = 1)]
        level: usize,
    },
    /// Show how the reference solution differs from your code
    Solution { lesson: String },
    /// Borrow the reference solution, so that you can go on; your code is backed up
    Skip { lesson: String },
    /// Start a lesson again; your code is backed up
    Reset {
        lesson: String,
        /// Restore only its tests and snapshots, and keep your code
        #[arg(long)]
        tests: bool,
    },
    /// Find out whether a lesson fails because of a bug that an earlier lesson's tests missed
    Blame { lesson: String },
    /// Give a puzzle to your own code: check, solve, count and rate it, as far as you have come
    Run {
        #[command(flatten)]
        options: run::Options,
        /// Run the program of this elective track. Those of census and program have their own arguments
        #[arg(long, conflicts_with = "lesson")]
        track: Option<String>,
    },
    /// Show your search or your cascade on a puzzle, step by step
    Trace {
        #[command(flatten)]
        options: run::Options,
        /// How many steps to show
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(..=30_000))]
        steps: u16,
    },
    /// Time your solvers of the elective "speed" against your lesson 20
    Race {
        /// The puzzles to race on [default: some hard ones]
        #[arg(value_name = "PUZZLE|FILE")]
        input: Vec<String>,
        /// The time allowed for the whole race
        #[arg(long, value_name = "SECONDS", default_value_t = 120)]
        time_limit: u32,
    },
    /// Make your finished lessons into one ordinary crate, with a main
    Export {
        /// A folder that is new or empty
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Put your code in one small archive to hand in, and say what passes in it
    Submit {
        /// The archive to write
        #[arg(default_value = "submission.zip")]
        file: PathBuf,
    },
    /// In a clone: build the whole book, and open it in a browser
    #[command(disable_help_flag = true)]
    Book(PassedOn),
    /// Take a newer course, or repair this workspace, keeping your code
    Update {
        /// A clone of the course
        path: PathBuf,
        /// Take it even if its version is lower than yours
        #[arg(long)]
        allow_older: bool,
    },
    /// Grade what students handed in, against pristine tests. Their code runs in a sandbox
    #[command(disable_help_flag = true)]
    Grade(PassedOn),
    /// Show, cell by cell, how snapshots differ between git revisions, or a submission's output
    #[command(disable_help_flag = true)]
    Diff(PassedOn),
    /// Make an autograder to upload to Gradescope. It holds the reference and your private tests
    #[command(disable_help_flag = true)]
    Gradescope(PassedOn),
}

#[derive(Args)]
struct PassedOn {
    /// Run this command with --help to see its arguments and options
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

fn main() -> ExitCode {
    match execute(Arguments::parse()) {
        Ok(status) => ExitCode::from(status),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// Gives the exit status, which is 1 if a check was made, and failed.
fn execute(arguments: Arguments) -> Result<u8> {
    let status = |passed: bool| u8::from(!passed);
    let root = || layout::find_root(arguments.dir.as_deref().unwrap_or(Path::new(".")));
    let (course, mine) = (|| Course::load(&root()?), || Workspace::open(&root()?));
    match arguments.command {
        Command::Start { folder, handout } => start::start(&root()?, &handout, &folder)?,
        Command::Watch { track } => watch::watch(&mine()?, track.as_deref())?,
        Command::Check { lesson } => {
            return progress::check(&mine()?, lesson.as_deref()).map(status);
        }
        Command::Status => progress::status(&mine()?)?,
        Command::Hint { lesson: Some(name), level } => help::hint(&course()?, &name, level)?,
        Command::Hint { lesson: None, .. } => help::next_hint(&mine()?)?,
        Command::Solution { lesson } => help::solution(&mine()?, &lesson)?,
        Command::Skip { lesson } => mine()?.skip(&lesson)?,
        Command::Reset { lesson, tests } => mine()?.reset(&lesson, tests)?,
        Command::Blame { lesson } => blame::blame(&mine()?, &lesson)?,
        Command::Run { options, track } => {
            return run::run(&mine()?, &options, track.as_deref()).map(status);
        }
        Command::Race { input, time_limit } => {
            return run::race(&mine()?, &input, time_limit).map(status);
        }
        Command::Trace { options, steps } => {
            return run::trace(&mine()?, &options, steps).map(status);
        }
        Command::Export { folder } => export::export(&mine()?, &folder)?,
        Command::Book(PassedOn { arguments }) => return programs::book(&root()?, &arguments),
        Command::Update { path, allow_older } => {
            return update::update(&root()?, &path, allow_older);
        }
        Command::Submit { file } => submit::submit(&mine()?, &file)?,
        Command::Grade(_) | Command::Diff(_) | Command::Gradescope(_) => return programs::grader(),
    }
    Ok(0)
}
