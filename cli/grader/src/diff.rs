//! The command `diff`, which shows how snapshots differ, lesson by lesson and cell by cell.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use failures::Failure;
use failures::compare::{Change, cell_changes, cells_of, draw_grids, show_spaces, snapshot_body};
use tutor_core::course::Course;
use tutor_core::terminal::say;
use tutor_core::testing::scratch_copy::ScratchCopy;
use tutor_core::testing::suite::Outcome;
use tutor_core::{files, lesson};

use crate::options::SandboxOptions;
use crate::sanitize::printable;
use crate::submission::Work;
use crate::{sandbox, side_by_side, uploads};

/// The time allowed for building and testing one lesson of a submission.
const LESSON_LIMIT: Duration = Duration::from_secs(120);

/// The text of each snapshot. The key is the lesson's name and the snapshot's name.
type Snapshots = BTreeMap<(String, String), String>;

pub fn revisions(root: &Path, old: &str, new: Option<&str>) -> Result<()> {
    let (before, after) = (snapshots(root, Some(old))?, snapshots(root, new)?);
    let mut changed = 0;
    let keys: BTreeSet<_> = before.keys().chain(after.keys()).collect();
    for key @ (lesson, name) in keys {
        let lines = match (before.get(key), after.get(key)) {
            (Some(before), Some(after)) if before == after => continue,
            (Some(before), Some(after)) => compare(before, after, ["before", "after"]),
            (None, _) => vec!["added".to_string()],
            (_, None) => vec!["removed".to_string()],
        };
        show(lesson, name, &lines);
        changed += 1;
    }
    if changed == 0 {
        say!("No snapshot differs.");
    }
    Ok(())
}

/// Shows where a submission's answers differ from the reference's, as `reference -> theirs`.
pub fn submission(
    root: &Path,
    course: &Course,
    path: &Path,
    options: &SandboxOptions,
) -> Result<()> {
    course.require_full_course()?;
    let mut uploads = uploads::read(course, path);
    ensure!(
        uploads.len() == 1,
        "{} contains {} submissions, but `diff` needs exactly one",
        path.display(),
        uploads.len()
    );
    let submission = uploads.remove(0).submission.with_context(|| path.display().to_string())?;
    submission.warnings.iter().for_each(|warning| eprintln!("warning: {}", printable(warning)));
    let use_sandbox = sandbox::is_used(options)?;
    let scratch =
        ScratchCopy::open(root, course)?.with_sandbox(use_sandbox)?.warmed_up(course.last())?;
    scratch.fill_with(&submission.files_to_build(course)?, |_| true)?;
    let (mut started, mut passed) = (0, 0);
    for lesson in course.all() {
        if matches!(submission.work(course, lesson)?, Work::Missing | Work::Starter) {
            continue;
        }
        let outcome = scratch.test(lesson, Some(Instant::now() + LESSON_LIMIT))?;
        started += 1;
        passed += usize::from(outcome.passed());
        match &outcome {
            Outcome::DoesNotCompile(errors) => {
                let first_error = errors.first().map(|error| error.summary.clone());
                show(&lesson.name, "does not compile", first_error.as_slice());
            }
            Outcome::OutOfTime => show(&lesson.name, "ran out of time", &[]),
            Outcome::Ran { .. } => {}
        }
        for (test, failure) in outcome.failures() {
            let (name, why) = match failure {
                Failure::Differs { snapshot, expected, actual, .. } => {
                    let name = snapshot.as_deref().map_or(&*test.name, snapshot_name);
                    let [expected, actual] = [expected, actual].map(|text| draw_grids(text));
                    let lines = compare(&expected, &actual, ["reference", "theirs"]);
                    show(&lesson.name, name, &lines);
                    continue;
                }
                Failure::NotRun => continue,
                Failure::NotWritten { place, .. } => {
                    (&test.name, format!("reaches the todo!() at {place}"))
                }
                Failure::Panicked { message, place } => (&test.name, format!("{place}: {message}")),
                Failure::Crashed { last_words } => (&test.name, last_words.clone()),
                Failure::Endless { .. } => (&test.name, "never ends".to_string()),
            };
            show(&lesson.name, name, &[why]);
        }
    }
    say!("{passed} of the {started} lessons that were started agree with the reference.");
    Ok(())
}

/// Lists the differences, and then draws the grids side by side.
fn compare(before: &str, after: &str, titles: [&str; 2]) -> Vec<String> {
    [differences(before, after), side_by_side::grids(before, after, titles)].concat()
}

/// Lists the differences, one on each line. A changed cell looks like `r5c6: 45 -> 4`. A changed
/// line outside a grid is marked with `-` or `+`.
fn differences(before: &str, after: &str) -> Vec<String> {
    let cells = cell_changes(before, after);
    // If changed cells are listed, leave out the lines of the grid, which would repeat the changes.
    let is_left_out =
        |line: &str| !cells.is_empty() && (cells_of(line).is_some() || line.starts_with("+-"));
    let rest = |text: &str| -> String {
        text.lines().filter(|line| !is_left_out(line)).flat_map(|line| [line, "\n"]).collect()
    };
    let (before, after) = (rest(&show_spaces(before)), rest(&show_spaces(after)));
    let patch = diffy::create_patch(&before, &after);
    let lines = patch.hunks().iter().flat_map(diffy::Hunk::lines).filter_map(|line| match line {
        diffy::Line::Delete(line) => Some(format!("- {}", line.trim_end_matches('\n'))),
        diffy::Line::Insert(line) => Some(format!("+ {}", line.trim_end_matches('\n'))),
        diffy::Line::Context(_) => None,
    });
    let cells =
        cells.iter().map(|Change { cell, before, after }| format!("{cell}: {before} -> {after}"));
    cells.chain(lines).collect()
}

fn show(lesson: &str, name: &str, lines: &[String]) {
    say!("lesson {lesson:0>2}, {name}");
    lines.iter().for_each(|line| say!("    {}", printable(line)));
}

/// The name of a snapshot. For the path `…/lesson__easy.snap`, it is `easy`.
fn snapshot_name(path: &str) -> &str {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    file.trim_start_matches("lesson__").trim_end_matches(".snap")
}

/// The lessons' snapshots at a git revision, or in the working tree if `revision` is `None`.
fn snapshots(root: &Path, revision: Option<&str>) -> Result<Snapshots> {
    let key = |path: &str| {
        let lesson = lesson::name_of(path).filter(|_| path.ends_with(".snap"))?;
        Some((format!("{lesson:0>2}"), snapshot_name(path).to_string()))
    };
    let body = |content: &[u8]| snapshot_body(&files::text(content)).to_string();
    let Some(revision) = revision else {
        let files = files::read_tree(root, "lessons")?;
        return Ok(files
            .iter()
            .filter_map(|(path, content)| Some((key(path)?, body(content))))
            .collect());
    };
    let listing =
        git(root, &["ls-tree", "-r", "-z", "--name-only", "--end-of-options", revision, "lessons"]);
    let listing =
        files::text(&listing.with_context(|| format!("cannot read revision {revision:?}"))?);
    let paths = listing.split('\0').filter_map(|path| Some((key(path)?, path)));
    paths
        .map(|(key, path)| {
            Ok((key, body(&git(root, &["cat-file", "blob", &format!("{revision}:./{path}")])?)))
        })
        .collect()
}

fn git(root: &Path, arguments: &[&str]) -> Result<Vec<u8>> {
    let output =
        Command::new("git").args(arguments).current_dir(root).output().context("cannot run git")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(output.stdout)
}
