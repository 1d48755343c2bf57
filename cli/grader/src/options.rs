//! The grader's commands and their options. The doc comments in this file are the text of `--help`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Subcommand, ValueEnum};
use tutor_core::assignment::Assignment;

use crate::results::TimeBudget;

#[derive(Subcommand)]
pub enum Command {
    /// Grade students' submissions with your own copy of the tests. Their code runs in a sandbox
    Grade(GradeOptions),
    /// Make a different quiz paper for each student, or mark the answers
    #[command(subcommand)]
    Quiz(crate::quiz::Command),
    /// Compare the snapshots of two git revisions, or compare a submission with the reference
    Diff(crate::diff::Options),
    /// Make an autograder to upload to Gradescope. It contains the solutions and your private tests
    Gradescope {
        /// The zip file to write
        file: PathBuf,
        #[command(flatten)]
        rules: GradingRules,
    },
}

#[derive(Args)]
pub struct SandboxOptions {
    /// Run students' code with all your permissions. Use this only in a container that has nothing else in it
    #[arg(long)]
    pub no_sandbox: bool,
}

#[derive(Args)]
pub struct GradingRules {
    #[command(flatten)]
    pub assignment: Assignment,
    /// Use the reference for all earlier lessons when testing a lesson, even for those that the student passed
    #[arg(long)]
    pub isolate: bool,
    /// A TOML file that says how many points each lesson is worth [default: 1 point each]
    #[arg(long, value_name = "FILE")]
    pub weights: Option<PathBuf>,
    /// The random seed for the checks that students have not seen [default: a new seed, which is printed]
    #[arg(long)]
    pub seed: Option<u64>,
    /// The time allowed for compiling and testing each submission. The time of tests that time out does not count towards this limit
    #[arg(long, value_name = "SECONDS", default_value_t = 300)]
    pub time_limit: u32,
    /// Multiply every time limit by this number, for a slow computer [default: 1, or 4 on Gradescope]
    #[arg(long, value_name = "FACTOR", value_parser = clap::value_parser!(u32).range(1..=100))]
    pub time_factor: Option<u32>,
    /// A folder with a compiler or an interpreter that students' programs need, and that is not installed in /usr. Repeat the option for more folders
    #[arg(long, value_name = "DIR")]
    pub toolchain: Vec<PathBuf>,
    #[command(flatten)]
    pub sandbox: SandboxOptions,
}

impl GradingRules {
    pub fn time_factor(&self) -> u32 {
        self.time_factor.unwrap_or(1)
    }

    /// The time for one submission.
    pub fn time_budget(&self) -> TimeBudget {
        TimeBudget::new(Duration::from_secs(self.time_limit.into()) * self.time_factor())
    }
}

#[derive(Args)]
pub struct GradeOptions {
    /// A folder or a zip file with one student's work, or a bulk download from Canvas or Moodle
    #[arg(required = true, value_name = "SUBMISSION")]
    pub submissions: Vec<PathBuf>,
    /// How to print the grades
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Write a feedback file for each student into this folder
    #[arg(long, value_name = "DIR")]
    pub feedback: Option<PathBuf>,
    #[command(flatten)]
    pub rules: GradingRules,
    #[command(flatten)]
    pub site: SiteOptions,
    #[command(flatten)]
    pub late: LateOptions,
}

#[derive(Args)]
#[command(next_help_heading = "Canvas and Moodle")]
pub struct SiteOptions {
    /// The gradebook that you exported from Canvas, or the grading worksheet from Moodle. It is never changed
    #[arg(long, value_name = "CSV")]
    pub gradebook: Option<PathBuf>,
    /// The name of the assignment, if the gradebook from Canvas has more than one
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    pub column: Option<String>,
    /// Write a copy of that gradebook with the grades filled in, for you to import
    #[arg(long, value_name = "CSV", requires = "gradebook")]
    pub filled_gradebook: Option<PathBuf>,
    /// Write the feedback as one zip file, for you to upload
    #[arg(long, value_name = "ZIP", requires = "gradebook")]
    pub feedback_zip: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Late work")]
pub struct LateOptions {
    /// Take off this percentage of a student's score for each day that the work is late
    #[arg(long, value_name = "PERCENT", value_parser = percentage)]
    pub late_penalty: Option<f64>,
    /// A list with the columns `student`, `days late` and `extension`
    #[arg(long, value_name = "CSV", requires = "late_penalty")]
    pub late_list: Option<PathBuf>,
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse().ok();
    number.filter(|number| (0.0..=100.0).contains(number)).ok_or("it must be from 0 to 100")
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Format {
    #[default]
    Table,
    Csv,
    Json,
    Gradescope,
}
