//! Running a lesson's tests, so that nothing but the code decides how they end.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;
use failures::{Failure, TIME_LIMIT, UNDER_THE_TUTOR};
use tempfile::TempDir;

use super::bench::Bench;
use super::cargo::Diagnostic;
use super::failure::{diagnose, without_the_report};
use super::{process, sandbox};
use crate::course::{Lesson, Test};
use crate::files::{self, Files};
use crate::test_file;

/// The test program that every lesson has.
pub const OWN: &str = "lesson";

/// How long a test is listened to. That is far more than fits on a screen.
const LISTEN_LIMIT: Duration = Duration::from_secs(2);

pub enum Outcome {
    /// The errors may lie in this lesson or an earlier one.
    DoesNotCompile(Vec<Diagnostic>),
    /// The deadline passed before the tests were done.
    OutOfTime,
    Ran {
        binary: PathBuf,
        results: Vec<(Test, Option<Failure>)>,
        /// This lesson's warnings, and not those of earlier ones.
        warnings: Vec<Diagnostic>,
    },
}

impl Outcome {
    /// The tests that failed, and how.
    pub fn failures(&self) -> impl Iterator<Item = (&Test, &Failure)> {
        let results = if let Outcome::Ran { results, .. } = self { &results[..] } else { &[] };
        results.iter().filter_map(|(test, failure)| Some((test, failure.as_ref()?)))
    }

    /// How many tests passed, and how many there are, if they ran.
    pub fn score(&self) -> Option<(usize, usize)> {
        let Outcome::Ran { results, .. } = self else { return None };
        Some((results.len() - self.failures().count(), results.len()))
    }

    pub fn passed(&self) -> bool {
        self.score().is_some_and(|(passed, all)| passed == all)
    }
}

/// Builds a lesson's tests, and runs each in a process of its own, so that a crash or a poisoned
/// table spoils no other.
pub fn test(bench: &Bench, lesson: &Lesson, deadline: Option<Instant>) -> Result<Outcome> {
    let build = bench.build_tests(lesson, OWN, deadline)?;
    let Some(mut build) = build else { return Ok(Outcome::OutOfTime) };
    let Some(binary) = build.binary else { return Ok(Outcome::DoesNotCompile(build.errors)) };
    let mut results: Vec<(Test, Option<Failure>)> = Vec::new();
    for test in bench.course.tests(lesson)? {
        // One endless loop is likely to hold up the other tests too.
        let looped =
            results.iter().any(|(_, failure)| matches!(failure, Some(Failure::Endless { .. })));
        let failure = if looped {
            Some(Failure::NotRun)
        } else {
            run(bench, &binary, lesson, &test, deadline)?
        };
        if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Ok(Outcome::OutOfTime);
        }
        results.push((test, failure));
    }
    build.warnings.retain(|warning| warning.is_in(lesson));
    Ok(Outcome::Ran { binary, results, warnings: build.warnings })
}

fn run(
    bench: &Bench,
    binary: &Path,
    lesson: &Lesson,
    test: &Test,
    deadline: Option<Instant>,
) -> Result<Option<Failure>> {
    let (command, snapshots) = prepare(bench, binary, lesson, OWN, test)?;
    let limit = Instant::now() + TIME_LIMIT;
    judge(command, &snapshots, deadline.map_or(limit, |end| end.min(limit)))
}

/// Runs a test that is [`prepare`]d, and says how it failed, if it did.
pub fn judge(command: Command, snapshots: &TempDir, deadline: Instant) -> Result<Option<Failure>> {
    let ended = process::run_confined(command, deadline)?;
    // The status alone would pass code that calls `exit(0)`, or a test that was deleted.
    if ended.succeeded() && ended.output.contains("test result: ok. 1 passed") {
        return Ok(None);
    }
    diagnose(&ended, snapshots.path()).map(Some)
}

/// What the code prints in one test, and the test's name: the first test that fails, or else the
/// first in which it prints anything.
///
/// This is a second run. Printing as it happens is slow, and must not decide a verdict. But only
/// that way is there anything to show after a crash or an endless loop.
pub fn listen(bench: &Bench, lesson: &Lesson, outcome: &Outcome) -> Result<Option<Printed>> {
    let Outcome::Ran { binary, results, .. } = outcome else { return Ok(None) };
    let first_failure = outcome.failures().map(|(test, _)| test).take(1);
    let were_run = results.iter().filter(|(_, failure)| !matches!(failure, Some(Failure::NotRun)));
    for test in first_failure.chain(were_run.map(|(test, _)| test)) {
        let (mut command, _snapshots) = prepare(bench, binary, lesson, OWN, test)?;
        command.args(["--nocapture", "--quiet"]);
        let output = process::run_confined(command, Instant::now() + LISTEN_LIMIT)?.output;
        let own = output.split_once("running 1 test\n").map_or("", |(_, rest)| rest);
        let own = without_the_report(own);
        // The test runner's own verdict follows on the same line.
        let verdicts = [".\ntest result: ok.".to_string(), format!("{} --- FAILED", test.name)];
        let end = verdicts.iter().find_map(|verdict| own.rfind(verdict));
        let text = own[..end.unwrap_or(own.len())].trim_end();
        if !text.is_empty() {
            return Ok(Some(Printed { test: test.name.clone(), text: text.to_string() }));
        }
    }
    Ok(None)
}

/// What `println!` and `dbg!` printed in a test.
pub struct Printed {
    pub test: String,
    pub text: String,
}

/// The command for one test, and the folder that insta takes for the workspace.
///
/// That folder holds the course's own snapshots and nothing else. So insta finds no config file,
/// and whatever it writes lands where nobody can accept it. In the sandbox, the test can write
/// nowhere else.
pub fn prepare(
    bench: &Bench,
    binary: &Path,
    lesson: &Lesson,
    program: &str,
    test: &Test,
) -> Result<(Command, TempDir)> {
    let folder = tempfile::tempdir()?;
    // What the lesson's own tests print is shown to a student, so they get nothing that is private.
    let data = bench.course.files_in(&lesson.path("tests/"));
    let data = data.filter(|(path, _)| !path.ends_with(".rs") || path.ends_with("/lesson.rs"));
    let mut data = Files::from_iter(data.map(|(path, content)| (path.clone(), content.clone())));
    if program == OWN {
        test_file::take_private(&mut data);
    }
    for (path, content) in data.iter().filter(|(path, _)| path.contains("/snapshots/")) {
        files::write(folder.path(), path, content)?;
    }
    let source = lesson.path("src");
    let readable = data.keys().map(String::as_str).chain([&source, "fixtures"]);
    let readable = Vec::from_iter(readable.map(|path| bench.root.join(path)));
    let mut command = match &bench.confiner {
        Some(grader) => sandbox::confined_test(grader, binary, folder.path(), &readable),
        None => Command::new(binary),
    };
    command.args(["--exact", &test.name]).current_dir(bench.root.join(&lesson.folder));
    for (name, _) in env::vars_os() {
        // Windows ignores the case of a variable's name.
        let upper = name.to_string_lossy().to_uppercase();
        if ["INSTA_", "RUST_TEST_"].iter().any(|prefix| upper.starts_with(prefix)) {
            command.env_remove(name);
        }
    }
    command.env("INSTA_WORKSPACE_ROOT", folder.path());
    command.env("INSTA_UPDATE", "new").env("INSTA_OUTPUT", "none");
    command.env("RUST_BACKTRACE", "0").env(UNDER_THE_TUTOR, "1");
    Ok((command, folder))
}
