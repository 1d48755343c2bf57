//! How snapshots differ, lesson by lesson and cell by cell.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use failures::Failure;
use failures::compare::{Change, cell_changes, cells_of, draw_grids, show_spaces, snapshot_body};
use tutor_core::course::Course;
use tutor_core::terminal::say;
use tutor_core::testing::stage::Stage;
use tutor_core::testing::suite::Outcome;
use tutor_core::{files, lesson};

use crate::options::Confinement;
use crate::sanitize::printable;
use crate::submission::Work;
use crate::{intake, sandbox, side_by_side};

/// The time allowed for building and testing one lesson of a submission.
const LESSON_LIMIT: Duration = Duration::from_secs(120);

/// Each snapshot's content, by its lesson's name and its own name.
type Snapshots = BTreeMap<(String, String), String>;

pub fn revisions(root: &Path, old: &str, new: Option<&str>) -> Result<()> {
    let (before, after) = (snapshots(root, Some(old))?, snapshots(root, new)?);
    let mut changed = 0;
    for key @ (lesson, name) in BTreeSet::from_iter(before.keys().chain(after.keys())) {
        let lines = match (before.get(key), after.get(key)) {
            (Some(before), Some(after)) if before == after => continue,
            (Some(before), Some(after)) => contrast(before, after, ["before", "after"]),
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

/// Shows, as `reference -> theirs`, where a submission's answers are not the reference's.
pub fn submission(
    home: &Path,
    course: &Course,
    path: &Path,
    confinement: &Confinement,
) -> Result<()> {
    course.require_whole()?;
    let mut class = intake::read(course, path);
    ensure!(class.len() == 1, "{} holds {} submissions; give one", path.display(), class.len());
    let submission = class.remove(0).submission.with_context(|| path.display().to_string())?;
    submission.warnings.iter().for_each(|warning| eprintln!("warning: {}", printable(warning)));
    let is_confined = sandbox::is_used(confinement)?;
    let stage = Stage::open(home, course)?.confined(is_confined)?.warmed_up(course.last())?;
    stage.fill_with(&submission.to_build(course)?, |_| true)?;
    let (mut started, mut passed) = (0, 0);
    for lesson in course.all() {
        if matches!(submission.work(course, lesson)?, Work::Missing | Work::Starter) {
            continue;
        }
        let outcome = stage.test(lesson, Some(Instant::now() + LESSON_LIMIT))?;
        started += 1;
        passed += usize::from(outcome.passed());
        match &outcome {
            Outcome::DoesNotCompile(errors) => {
                let errors =
                    Vec::from_iter(errors.iter().take(1).map(|error| error.summary.clone()));
                show(&lesson.name, "does not compile", &errors);
            }
            Outcome::OutOfTime => show(&lesson.name, "ran out of time", &[]),
            Outcome::Ran { .. } => {}
        }
        for (test, failure) in outcome.failures() {
            let (name, why) = match failure {
                Failure::Differs { snapshot, expected, actual, .. } => {
                    let name = snapshot.as_deref().map_or(&*test.name, name_of);
                    let [expected, actual] = [expected, actual].map(|text| draw_grids(text));
                    let lines = contrast(&expected, &actual, ["reference", "theirs"]);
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

/// The differences in words, and then the grids side by side.
fn contrast(before: &str, after: &str, titles: [&str; 2]) -> Vec<String> {
    [differences(before, after), side_by_side::grids(before, after, titles)].concat()
}

/// Each difference on a line: cells as `r5c6: 45 -> 4`, and other lines marked `-` and `+`.
fn differences(before: &str, after: &str) -> Vec<String> {
    let cells = cell_changes(before, after);
    // Once cells are named, their rows and rules would only say the same again.
    let is_told =
        |line: &str| !cells.is_empty() && (cells_of(line).is_some() || line.starts_with("+-"));
    let rest = |text: &str| {
        String::from_iter(text.lines().filter(|line| !is_told(line)).flat_map(|line| [line, "\n"]))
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

/// `easy` for `…/lesson__easy.snap`.
fn name_of(path: &str) -> &str {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    file.trim_start_matches("lesson__").trim_end_matches(".snap")
}

/// The lessons' snapshots at a revision, or as they are on disk.
fn snapshots(root: &Path, revision: Option<&str>) -> Result<Snapshots> {
    let key = |path: &str| {
        let lesson = lesson::name_of(path).filter(|_| path.ends_with(".snap"))?;
        Some((format!("{lesson:0>2}"), name_of(path).to_string()))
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
