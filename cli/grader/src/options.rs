//! The grader's commands, and their options.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};
use tutor_core::assignment::Assignment;

#[derive(Subcommand)]
pub enum Command {
    /// Grade what students handed in, against pristine tests. Their code runs in a sandbox
    Grade(Grade),
    /// Show, cell by cell, how snapshots differ between git revisions, or a submission's output
    Diff {
        /// The older revision
        #[arg(required_unless_present = "submission")]
        old: Option<String>,
        /// The newer revision [default: the files as they are now]
        new: Option<String>,
        /// Compare the reference with what this submission prints. Its code runs in a sandbox
        #[arg(long, value_name = "DIR|ZIP", conflicts_with = "old")]
        submission: Option<PathBuf>,
        #[command(flatten)]
        confinement: Confinement,
    },
    /// Make an autograder to upload to Gradescope. It holds the reference and your private tests
    Gradescope {
        /// The zip file to write
        file: PathBuf,
        #[command(flatten)]
        rules: Rules,
    },
}

#[derive(Args)]
pub struct Confinement {
    /// Run the students' code with all your rights. Use this only in a container that holds nothing else
    #[arg(long)]
    pub no_sandbox: bool,
}

#[derive(Args)]
pub struct Rules {
    #[command(flatten)]
    pub assignment: Assignment,
    /// Test each lesson on the reference's earlier lessons, even if the student's own pass
    #[arg(long)]
    pub isolate: bool,
    /// A TOML file with each lesson's points [default: 1 each]
    #[arg(long, value_name = "FILE")]
    pub weights: Option<PathBuf>,
    /// The seed of the checks that students have not seen [default: a new one, which is shown]
    #[arg(long)]
    pub seed: Option<u64>,
    /// The time for each submission, with compiling but without the tests that time out
    #[arg(long, value_name = "SECONDS", default_value_t = 300)]
    pub time_limit: u32,
    #[command(flatten)]
    pub confinement: Confinement,
}

#[derive(Args)]
pub struct Grade {
    /// Folders or zip files: each is one student's, or a download from Canvas or Moodle
    #[arg(required = true, value_name = "SUBMISSION")]
    pub submissions: Vec<PathBuf>,
    /// How to print the grades
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Write a file for each student into this folder
    #[arg(long, value_name = "DIR")]
    pub feedback: Option<PathBuf>,
    #[command(flatten)]
    pub rules: Rules,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Format {
    #[default]
    Table,
    Csv,
    Json,
    Gradescope,
}
