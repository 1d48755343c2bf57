//! Building and running a program that uses the learner's lessons, and explaining how it failed.

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use failures::Failure;
use tutor_core::course::{DRIVER, Lesson};
use tutor_core::starter;
use tutor_core::terminal::say;
use tutor_core::testing::builder::{Builder, packages_needed_for};
use tutor_core::testing::failure::{from_output, without_the_report};
use tutor_core::testing::fingerprint::Package;
use tutor_core::testing::messages::describe_errors;
use tutor_core::testing::process;

use crate::printed::both_ends;
use crate::progress::borrowed_note;
use crate::workspace::Workspace;

pub enum Target<'a> {
    /// One of the programs in `cli/tutor/driver`, and the lessons to compile into it.
    Driver(&'a str, Vec<&'a Lesson>),
    /// The example that is named after the last lesson.
    Example,
}

pub struct Program<'a> {
    path: PathBuf,
    /// This keeps the build folder locked, so that no other tutor replaces the program.
    _builder: Builder<'a>,
}

impl<'a> Program<'a> {
    /// Builds `target` from the lessons up to `last`, and tells the learner which lessons it uses.
    /// If a lesson does not compile, this shows the error and returns `None`.
    pub fn build(
        workspace: &Workspace,
        builder: Builder<'a>,
        last: &Lesson,
        target: Target,
    ) -> Result<Option<Program<'a>>> {
        let mut packages = packages_needed_for(builder.course, last);
        let example = last.path(&format!("examples/{}.rs", last.name));
        ensure!(
            !matches!(target, Target::Example) || workspace.root.join(&example).exists(),
            "{example} is missing; `cargo tutor update .` restores it"
        );
        let build = match target {
            Target::Example => builder.build(&packages, &["--example", &last.name], None)?,
            Target::Driver(name, lessons) => {
                let features: Vec<String> = lessons.iter().map(|lesson| lesson.package()).collect();
                let features = features.join(",");
                packages.push(Package {
                    name: "driver".into(),
                    folder: starter::workspace_path(DRIVER),
                });
                builder.build(&packages, &["--bin", name, "--features", &features], None)?
            }
        };
        let build = build.context("the build was stopped")?;
        let Some(path) = build.binary else {
            say!("{}", describe_errors(builder.course, last, &build.errors));
            return Ok(None);
        };
        let note = borrowed_note(&workspace.skipped(last)?).map(|note| format!(", but {note}"));
        say!("This is your code up to lesson {}{}.", last.name, note.unwrap_or_default());
        Ok(Some(Program { path, _builder: builder }))
    }

    /// Runs the program, and shows the first and the last `lines` lines of its output. Returns
    /// whether the program succeeded.
    pub fn run(&self, arguments: &[String], seconds: u32, lines: usize) -> Result<bool> {
        let run = |backtrace| {
            let mut command = Command::new(&self.path);
            command.args(arguments).env("RUST_BACKTRACE", backtrace);
            process::run_with_limits(command, Instant::now() + Duration::from_secs(seconds.into()))
        };
        let finished = run("0")?;
        both_ends(&without_the_report(&finished.output), lines)
            .iter()
            .for_each(|line| say!("{line}"));
        let code =
            finished.status.and_then(|status| status.code()).filter(|_| !finished.printed_too_much);
        if let Some(code @ 0..=2) = code {
            return Ok(code == 0);
        }
        match from_output(&finished) {
            Failure::NotWritten { place, .. } => say!("Your code reached the todo!() at {place}."),
            Failure::Panicked { message, mut place } => {
                let backtrace = || run("full").map(|finished| finished.output).unwrap_or_default();
                failures::find_the_learners_line(&mut place, backtrace);
                say!("Your code panicked at {place}: {message}")
            }
            Failure::Crashed { last_words } => say!("Your code crashed: {last_words}."),
            _ => say!(
                "Your code was stopped after {seconds} seconds. Perhaps a loop never ends. If it \
                 only needs more time, raise --time-limit."
            ),
        }
        Ok(false)
    }
}
