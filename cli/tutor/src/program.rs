//! A program that is built on the learner's lessons, and what to tell them if it goes wrong.

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use failures::Failure;
use tutor_core::course::{DRIVER, Lesson};
use tutor_core::starter;
use tutor_core::terminal::say;
use tutor_core::testing::bench::{Bench, chain};
use tutor_core::testing::failure::{from_output, without_the_report};
use tutor_core::testing::ledger::Package;
use tutor_core::testing::process;
use tutor_core::testing::wording::describe_errors;

use crate::printed::both_ends;
use crate::progress::borrowed_note;
use crate::workspace::Workspace;

pub enum Target<'a> {
    /// A program of `cli/tutor/driver`, which is to see these lessons.
    Driver(&'a str, Vec<&'a Lesson>),
    /// The example that is named after the last lesson.
    Example,
}

pub struct Program<'a> {
    path: PathBuf,
    /// Kept, so that no other tutor replaces the program.
    _bench: Bench<'a>,
}

impl<'a> Program<'a> {
    /// Builds `target` on the lessons up to `last`, and says whose code that is. If a lesson does
    /// not compile, it shows that, and gives nothing.
    pub fn build(
        workspace: &Workspace,
        bench: Bench<'a>,
        last: &Lesson,
        target: Target,
    ) -> Result<Option<Program<'a>>> {
        let mut packages = chain(bench.course, last);
        let example = last.path(&format!("examples/{}.rs", last.name));
        ensure!(
            !matches!(target, Target::Example) || workspace.root.join(&example).exists(),
            "{example} is missing; `cargo tutor update .` restores it"
        );
        let build = match target {
            Target::Example => bench.build(&packages, &["--example", &last.name], None)?,
            Target::Driver(name, lessons) => {
                let features = Vec::from_iter(lessons.iter().map(|it| it.package())).join(",");
                packages.push(Package { name: "driver".into(), folder: starter::place(DRIVER) });
                bench.build(&packages, &["--bin", name, "--features", &features], None)?
            }
        };
        let build = build.context("the build was stopped")?;
        let Some(path) = build.binary else {
            say!("{}", describe_errors(bench.course, last, &build.errors));
            return Ok(None);
        };
        let note = borrowed_note(&workspace.skipped(last)?).map(|note| format!(", but {note}"));
        say!("This is your code up to lesson {}{}.", last.name, note.unwrap_or_default());
        Ok(Some(Program { path, _bench: bench }))
    }

    /// Shows what the program prints, up to `lines` from each end, and says whether it succeeded.
    pub fn run(&self, arguments: &[String], seconds: u32, lines: usize) -> Result<bool> {
        let run = |backtrace| {
            let mut command = Command::new(&self.path);
            command.args(arguments).env("RUST_BACKTRACE", backtrace);
            process::run_confined(command, Instant::now() + Duration::from_secs(seconds.into()))
        };
        let ended = run("0")?;
        both_ends(&without_the_report(&ended.output), lines).iter().for_each(|line| say!("{line}"));
        let code = ended.status.and_then(|status| status.code()).filter(|_| !ended.flooded);
        if let Some(code @ 0..=2) = code {
            return Ok(code == 0);
        }
        match from_output(&ended) {
            Failure::NotWritten { place, .. } => say!("Your code reached the todo!() at {place}."),
            Failure::Panicked { message, mut place } => {
                let backtrace = || run("full").map(|ended| ended.output).unwrap_or_default();
                failures::find_the_learners_line(&mut place, backtrace);
                say!("Your code panicked at {place}: {message}")
            }
            Failure::Crashed { last_words } => say!("Your code crashed: {last_words}."),
            _ => say!(
                "Your code was stopped after {seconds} seconds. If no loop in it is endless, \
                 --time-limit allows more."
            ),
        }
        Ok(false)
    }
}
