//! The command `diff`, which shows how snapshots differ, lesson by lesson and cell by cell.

mod difference;
mod side_by_side;
mod snapshots;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use failures::Failure;
use failures::compare::draw_grids;
use tutor_core::course::{Course, Lesson};
use tutor_core::testing::scratch_copy::ScratchCopy;
use tutor_core::testing::suite::Outcome;

use self::difference::Difference;
use self::snapshots::snapshot_name;
use tutor_core::language::Language;
use tutor_core::terminal::{printable, say};

use crate::options::SandboxOptions;
use crate::submission::{Courses, Work};
use crate::{sandbox, uploads};

/// The time allowed for building and testing one lesson of a submission.
const LESSON_LIMIT: Duration = Duration::from_secs(120);

#[derive(Args)]
pub struct Options {
    /// The older git revision
    #[arg(required_unless_present = "submission")]
    old: Option<String>,
    /// The newer git revision [default: the files in your working tree]
    new: Option<String>,
    /// Compare this submission's output with the reference's output. Its code runs in a sandbox
    #[arg(long, value_name = "DIR|ZIP", conflicts_with = "old")]
    submission: Option<PathBuf>,
    /// Compare only this lesson, such as 20 or cover-2
    #[arg(long)]
    lesson: Option<String>,
    #[command(flatten)]
    sandbox: SandboxOptions,
}

pub fn run(root: &Path, options: &Options) -> Result<()> {
    // Comparing two revisions needs no course, so it works even while the working tree is broken.
    let only = match &options.lesson {
        Some(name) => Some(Course::load(root)?.find(name)?.padded_name()),
        None => None,
    };
    let is_wanted = |lesson: &str| only.as_ref().is_none_or(|only| only == lesson);
    match (&options.submission, &options.old) {
        (Some(path), _) => submission(root, path, &options.sandbox, is_wanted),
        (None, old) => {
            revisions(root, old.as_deref().unwrap_or_default(), options.new.as_deref(), is_wanted)
        }
    }
}

fn revisions(
    root: &Path,
    old: &str,
    new: Option<&str>,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<()> {
    let (before, after) = (snapshots::read(root, Some(old))?, snapshots::read(root, new)?);
    let keys: BTreeSet<_> = before.keys().chain(after.keys()).collect();
    let mut differences = Vec::new();
    for key @ (lesson, name) in keys.into_iter().filter(|(lesson, _)| is_wanted(lesson)) {
        differences.push(match (before.get(key), after.get(key)) {
            (Some(before), Some(after)) if before == after => continue,
            (Some(before), Some(after)) => {
                Difference::between(lesson, name, [before, after], ["before", "after"])
            }
            (None, _) => Difference::note(lesson, name, "added"),
            (_, None) => Difference::note(lesson, name, "removed"),
        });
    }
    if differences.is_empty() {
        say!("No snapshot differs.");
    }
    show(&differences);
    Ok(())
}

/// Shows where a submission's answers differ from the reference's, as `reference -> theirs`.
fn submission(
    root: &Path,
    path: &Path,
    options: &SandboxOptions,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<()> {
    let courses = Courses::load(root)?;
    let course = &courses.rust;
    course.require_full_course()?;
    let mut uploads = uploads::read(&courses, path);
    ensure!(
        uploads.len() == 1,
        "{} contains {} submissions, but `diff` needs exactly one",
        path.display(),
        uploads.len()
    );
    let submission = uploads.remove(0).submission.with_context(|| path.display().to_string())?;
    ensure!(
        submission.language == Language::Rust,
        "{} is not in Rust, so it has no snapshots; `grade --feedback` shows its wrong answers",
        path.display()
    );
    submission.warnings.iter().for_each(|warning| eprintln!("warning: {}", printable(warning)));
    let use_sandbox = sandbox::is_used(options)?;
    let scratch =
        ScratchCopy::open(root, course)?.with_sandbox(use_sandbox)?.warmed_up(course.last())?;
    scratch.fill_with(&submission.files_to_build(course)?, |_| true)?;
    let (mut differences, mut started, mut passed) = (Vec::new(), 0, 0);
    for lesson in course.all().filter(|lesson| is_wanted(&lesson.padded_name())) {
        if !matches!(submission.work(course, lesson)?, Work::Missing | Work::Starter) {
            let outcome = scratch.test(lesson, Some(Instant::now() + LESSON_LIMIT))?;
            started += 1;
            passed += usize::from(outcome.passed());
            differences.extend(differences_in(lesson, &outcome));
        }
    }
    say!("{passed} of the {started} lessons that were started agree with the reference.");
    show(&differences);
    Ok(())
}

fn differences_in(lesson: &Lesson, outcome: &Outcome) -> Vec<Difference> {
    let lesson = &lesson.padded_name();
    match outcome {
        Outcome::DoesNotCompile(errors) => {
            let first_error = errors.first().map_or("", |error| &error.summary);
            return vec![Difference::note(lesson, "does not compile", first_error)];
        }
        Outcome::OutOfTime => return vec![Difference::note(lesson, "ran out of time", "")],
        Outcome::Ran { .. } => {}
    }
    let mut differences = Vec::new();
    for (test, failure) in outcome.failures() {
        let note = |note: &str| Difference::note(lesson, &test.name, note);
        differences.push(match failure {
            Failure::Differs { snapshot, expected, actual, .. } => {
                let name = snapshot.as_deref().map_or(&*test.name, snapshot_name);
                let [expected, actual] = [expected, actual].map(|text| draw_grids(text));
                Difference::between(lesson, name, [&expected, &actual], ["reference", "theirs"])
            }
            Failure::NotRun | Failure::BadOutput { .. } => continue,
            Failure::NotWritten { place, .. } => note(&format!("reaches the todo!() at {place}")),
            Failure::Panicked { message, place } => note(&format!("{place}: {message}")),
            Failure::Crashed { last_words } => note(last_words),
            Failure::Endless { .. } => note("never ends"),
        });
    }
    differences
}

/// Prints a line for each lesson, and then each difference. Changed verdicts come first.
fn show(differences: &[Difference]) {
    let title = |difference: &Difference| {
        let mark = if difference.changes_a_verdict { " (a verdict differs)" } else { "" };
        format!("{}{mark}", printable(&difference.name))
    };
    for group in differences.chunk_by(|a, b| a.lesson == b.lesson) {
        let titles: Vec<String> = group.iter().map(title).collect();
        let count = if group.len() == 1 {
            "1 difference".to_string()
        } else {
            format!("{} differences", group.len())
        };
        say!("Lesson {} has {count}: {}", printable(&group[0].lesson), titles.join(", "));
    }
    let (verdicts, details): (Vec<_>, Vec<_>) =
        differences.iter().partition(|difference| difference.changes_a_verdict);
    for difference in verdicts.into_iter().chain(details) {
        say!("\nlesson {}, {}", printable(&difference.lesson), title(difference));
        difference.lines.iter().for_each(|line| say!("    {}", printable(line)));
    }
}
