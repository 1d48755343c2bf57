//! Running a lesson's tests, in such a way that only the lesson's code decides the result.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;
use failures::{Failure, TIME_LIMIT, UNDER_THE_TUTOR};
use tempfile::TempDir;

use super::builder::Builder;
use super::cargo::Diagnostic;
use super::failure::{diagnose, without_the_report};
use super::{process, sandbox};
use crate::course::{Lesson, Test};
use crate::files::{self, Files};
use crate::test_file;

/// The name of the test program that every lesson has, in `tests/lesson.rs`.
pub const LESSON_TESTS: &str = "lesson";

/// How long a test may run while we capture what it prints. In that time, it can print far more
/// than fits on a screen.
const CAPTURE_LIMIT: Duration = Duration::from_secs(2);

pub enum Outcome {
    /// The errors may be in this lesson or in an earlier one.
    DoesNotCompile(Vec<Diagnostic>),
    /// The deadline passed before the tests were done.
    OutOfTime,
    Ran {
        /// The test program, for a lesson in Rust.
        binary: Option<PathBuf>,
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

    /// Whether every test stopped at code that is not written yet.
    pub fn is_unwritten(&self) -> bool {
        self.score().is_some_and(|(passed, _)| passed == 0)
            && self.failures().all(|(_, failure)| matches!(failure, Failure::NotWritten { .. }))
    }

    pub fn passed(&self) -> bool {
        self.score().is_some_and(|(passed, all)| passed == all)
    }
}

/// Builds a lesson's tests and runs them. Each test has its own process, so that a crash or a
/// poisoned `LazyLock` in one test cannot affect another.
pub fn test(builder: &Builder, lesson: &Lesson, deadline: Option<Instant>) -> Result<Outcome> {
    let build = builder.build_tests(lesson, LESSON_TESTS, deadline)?;
    let Some(mut build) = build else { return Ok(Outcome::OutOfTime) };
    let Some(binary) = build.binary else { return Ok(Outcome::DoesNotCompile(build.errors)) };
    let mut results: Vec<(Test, Option<Failure>)> = Vec::new();
    for test in builder.course.tests(lesson)? {
        // After one endless loop, the other tests are likely to hang too, so we skip them.
        let looped =
            results.iter().any(|(_, failure)| matches!(failure, Some(Failure::Endless { .. })));
        let failure = if looped {
            Some(Failure::NotRun)
        } else {
            run(builder, &binary, lesson, &test, deadline)?
        };
        if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Ok(Outcome::OutOfTime);
        }
        results.push((test, failure));
    }
    build.warnings.retain(|warning| warning.is_in(lesson));
    Ok(Outcome::Ran { binary: Some(binary), results, warnings: build.warnings })
}

fn run(
    builder: &Builder,
    binary: &Path,
    lesson: &Lesson,
    test: &Test,
    deadline: Option<Instant>,
) -> Result<Option<Failure>> {
    let (command, snapshots) = prepare(builder, binary, lesson, LESSON_TESTS, test)?;
    let limit = Instant::now() + TIME_LIMIT;
    run_prepared(command, &snapshots, deadline.map_or(limit, |end| end.min(limit)))
}

/// Runs a command from [`prepare`]. Returns how the test failed, or `None` if it passed.
pub fn run_prepared(
    command: Command,
    snapshots: &TempDir,
    deadline: Instant,
) -> Result<Option<Failure>> {
    let finished = process::run_with_limits(command, deadline)?;
    // The exit status is also 0 if the code calls `exit(0)`, or if the test was deleted.
    if finished.succeeded() && finished.output.contains("test result: ok. 1 passed") {
        return Ok(None);
    }
    diagnose(&finished, snapshots.path()).map(Some)
}

/// What the learner's code prints in the first test that fails. If the code prints nothing there,
/// this uses the first test in which it does print.
///
/// This runs the tests a second time, with `--nocapture`. Only that option leaves any output to
/// show after a crash or an endless loop. The first run cannot use it, because it makes printing
/// slow, and the delay could make a test fail.
pub fn capture_prints(
    builder: &Builder,
    lesson: &Lesson,
    outcome: &Outcome,
) -> Result<Option<Printed>> {
    let Outcome::Ran { binary: Some(binary), results, .. } = outcome else { return Ok(None) };
    let first_failure = outcome.failures().map(|(test, _)| test).take(1);
    let were_run = results.iter().filter(|(_, failure)| !matches!(failure, Some(Failure::NotRun)));
    for test in first_failure.chain(were_run.map(|(test, _)| test)) {
        let (mut command, _snapshots) = prepare(builder, binary, lesson, LESSON_TESTS, test)?;
        command.args(["--nocapture", "--quiet"]);
        let output = process::run_with_limits(command, Instant::now() + CAPTURE_LIMIT)?.output;
        let printed = output.split_once("running 1 test\n").map_or("", |(_, rest)| rest);
        let printed = without_the_report(printed);
        // The test runner prints the test's result straight after this text, on the same line.
        let endings = [".\ntest result: ok.".to_string(), format!("{} --- FAILED", test.name)];
        let end = endings.iter().find_map(|ending| printed.rfind(ending));
        let text = printed[..end.unwrap_or(printed.len())].trim_end();
        if !text.is_empty() {
            let during = format!("in the test \"{}\"", test.name.replace('_', " "));
            return Ok(Some(Printed { during, text: text.to_string() }));
        }
    }
    Ok(None)
}

/// What a learner's code printed for debugging.
pub struct Printed {
    /// When it was printed, as in "in the call that fails".
    pub during: String,
    pub text: String,
}

/// The command that runs one test, and a temporary folder that insta will treat as the workspace.
///
/// The folder holds only the course's own snapshots. So insta finds no config file, and any new
/// snapshot is written where nobody can accept it. In the sandbox, this is the only folder in which
/// the test can write.
pub fn prepare(
    builder: &Builder,
    binary: &Path,
    lesson: &Lesson,
    program: &str,
    test: &Test,
) -> Result<(Command, TempDir)> {
    let folder = tempfile::tempdir()?;
    // A student sees what the lesson's own tests print, so those tests get no private files.
    let data = builder.course.files_in(&lesson.path("tests/"));
    let data = data.filter(|(path, _)| !path.ends_with(".rs") || path.ends_with("/lesson.rs"));
    let mut data: Files = data.map(|(path, content)| (path.clone(), content.clone())).collect();
    if program == LESSON_TESTS {
        test_file::take_private(&mut data);
    }
    for (path, content) in data.iter().filter(|(path, _)| path.contains("/snapshots/")) {
        files::write(folder.path(), path, content)?;
    }
    let source = lesson.path("src");
    let readable = data.keys().map(String::as_str).chain([&source, "fixtures"]);
    let readable: Vec<PathBuf> = readable.map(|path| builder.root.join(path)).collect();
    let mut command = match &builder.sandbox_launcher {
        Some(grader) => sandbox::test_command(grader, binary, folder.path(), &readable),
        None => Command::new(binary),
    };
    command.args(["--exact", &test.name]).current_dir(builder.root.join(&lesson.folder));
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
