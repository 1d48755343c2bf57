//! Checking whether a lesson passes. Only the tests decide this, so there is no record of progress
//! that a learner could lose.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use anyhow::Result;
use failures::Failure;
use tutor_core::course::Lesson;
use tutor_core::language::{Language, PYTHON, PYTHON_ADAPTER};
use tutor_core::testing::builder::packages_needed_for;
use tutor_core::testing::fingerprint;
use tutor_core::testing::suite::{self, Outcome};
use tutor_core::{files, own_program, starter};

use crate::printed;
use crate::workspace::{Workspace, test_mixed};

pub struct CheckResult {
    pub state: State,
    /// What the learner's `println!` and `dbg!` printed, ready to show. It may be empty.
    pub printed: String,
}

pub enum State {
    Passed,
    /// The lesson is still the starter, and nothing has been built yet. The value is the lesson's
    /// first `todo!()`.
    Untouched(Failure),
    /// The learner has changed this snapshot, test or fixture, so a pass would mean nothing.
    Edited(String),
    /// The lesson fails, or does not compile.
    Failed(Outcome, Option<OtherCause>),
}

/// Something that may have made a lesson fail, even if its code is right.
pub enum OtherCause {
    /// The learner has changed this test or fixture.
    Edited(String),
    /// A test ran out of time or memory, and the code prints at these places.
    Prints(Vec<String>),
}

/// Tests a lesson. The tests are skipped if the lesson has passed before, and no file of this
/// lesson or of an earlier one has changed since then.
pub fn check_lesson(workspace: &Workspace, lesson: &Lesson) -> Result<CheckResult> {
    let without_output = |state| Ok(CheckResult { state, printed: String::new() });
    let edited = match lesson.language {
        Language::Rust => first_edited(workspace, &[lesson.path("tests/snapshots/")])?,
        Language::Python => edited_adapter(workspace)?,
        // We cannot know all the files that such a program depends on, so we always test it.
        Language::Other => return test_program(workspace, lesson),
    };
    if let Some(path) = edited {
        return without_output(State::Edited(path));
    }

    // The first build takes a while, so we show the first task without waiting for that build.
    if lesson.language == Language::Rust
        && !workspace.has_built()
        && !workspace.has_begun(lesson)?
        && let Some(todo) = first_todo(workspace, lesson)?
    {
        return without_output(State::Untouched(todo));
    }

    // This file caches a pass. Its first line is the fingerprint of the files that passed, and the
    // rest is what the code printed.
    let cache_file = format!("target/tutor/receipts/{}", lesson.package());
    let before = fingerprint_of(workspace, lesson)?;
    let cached = files::text(&files::read(&workspace.root, &cache_file)?.unwrap_or_default());
    if let Some(printed) = cached.strip_prefix(&format!("{before}\n")) {
        return Ok(CheckResult { state: State::Passed, printed: printed.to_string() });
    }
    let result = match lesson.language {
        Language::Rust => test_rust(workspace, lesson)?,
        _ => test_program(workspace, lesson)?,
    };
    // If a file was saved during the tests, we cannot know which version passed.
    if matches!(result.state, State::Passed) && fingerprint_of(workspace, lesson)? == before {
        let receipt = format!("{before}\n{}", result.printed);
        files::write(&workspace.root, &cache_file, receipt.as_bytes())?;
    }
    Ok(result)
}

fn test_program(workspace: &Workspace, lesson: &Lesson) -> Result<CheckResult> {
    let (outcome, printed) = workspace.tester.test(&workspace.root, &workspace.course, lesson)?;
    let state = if outcome.passed() { State::Passed } else { State::Failed(outcome, None) };
    Ok(CheckResult { state, printed: printed::paragraph(printed) })
}

fn test_rust(workspace: &Workspace, lesson: &Lesson) -> Result<CheckResult> {
    let builder = workspace.builder()?;
    let outcome = suite::test(&builder, lesson, None)?;
    let printed = printed::in_tests(workspace, &builder, lesson, &outcome)?;
    let shared = ["src", "puzzles", "harness"].map(|folder| format!("fixtures/{folder}/"));
    let test_folders = [&[lesson.path("tests/")], &shared[..]].concat();
    let edited_test = first_edited(workspace, &test_folders)?;
    if !outcome.passed() {
        let other_cause = match outcome.failures().next() {
            Some((_, Failure::NotWritten { .. })) => None,
            Some((_, Failure::Endless { .. } | Failure::Crashed { .. })) if !printed.is_empty() => {
                Some(OtherCause::Prints(printed::places(workspace, lesson)?))
            }
            _ => edited_test.map(OtherCause::Edited),
        };
        return Ok(CheckResult { state: State::Failed(outcome, other_cause), printed });
    }
    // A learner may change the tests, but the lesson must also pass the original tests.
    let Workspace { root, course, .. } = workspace;
    if let Some(path) = edited_test
        && !test_mixed(root, course, lesson, &workspace.code(lesson)?, |_| true)?.passed()
    {
        return Ok(CheckResult { state: State::Edited(path), printed: String::new() });
    }
    Ok(CheckResult { state: State::Passed, printed })
}

fn first_todo(workspace: &Workspace, lesson: &Lesson) -> Result<Option<Failure>> {
    let Some(function) = lesson.to_write.first() else { return Ok(None) };
    let (source, todo) = (workspace.source(lesson)?, starter::placeholder(lesson, function));
    Ok(source.lines().position(|line| line.trim() == todo).map(|index| Failure::NotWritten {
        function: function.clone(),
        place: format!("{}:{}", lesson.source_path(), index + 1),
    }))
}

/// The first file of the Python adapter that the learner has changed or deleted. Grading uses the
/// course's own adapter.
fn edited_adapter(workspace: &Workspace) -> Result<Option<String>> {
    for path in PYTHON_ADAPTER {
        let original = workspace.course.text(&format!("{PYTHON}{path}"))?;
        if files::read(&workspace.root, path)?.is_none_or(|mine| files::text(&mine) != original) {
            return Ok(Some(path.into()));
        }
    }
    Ok(None)
}

/// The first of the course's files in these folders that the learner has changed or deleted.
fn first_edited(workspace: &Workspace, folders: &[String]) -> Result<Option<String>> {
    for (path, original) in folders.iter().flat_map(|folder| workspace.course.files_in(folder)) {
        if !files::read(&workspace.root, path)?.is_some_and(|mine| files::same(&mine, original)) {
            return Ok(Some(path.clone()));
        }
    }
    Ok(None)
}

/// A hash of every file that a lesson's tests depend on.
fn fingerprint_of(workspace: &Workspace, lesson: &Lesson) -> Result<u64> {
    let Workspace { root, course, .. } = workspace;
    if lesson.language == Language::Rust {
        let packages = packages_needed_for(course, lesson);
        return Ok(fingerprint::of_packages(root, &packages)?[&lesson.package()]);
    }
    let mut code = own_program::read(root, lesson.language)?.source;
    for later in course.lessons.iter().filter(|later| later.order > lesson.order) {
        code.remove(&later.source_path());
    }
    let tests: Vec<_> = course.files_in("fixtures/vector").chain(course.files_in(PYTHON)).collect();
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    Ok(hasher.hash_one((code, tests)))
}

/// Checks the lessons up to `goal`, and returns the first one that does not pass. It calls `passed`
/// for each lesson that does pass.
///
/// With no goal, it checks the course, and then each track that the learner has begun. If the
/// learner has begun the primer but not the first lesson to write, the primer comes first.
pub fn first_unfinished<'a>(
    workspace: &'a Workspace,
    goal: Option<&Lesson>,
    mut passed: impl FnMut(&Lesson, &CheckResult),
) -> Result<Option<(&'a Lesson, CheckResult)>> {
    let course = &workspace.course;
    let mut first_of = |lessons: Vec<&'a Lesson>| {
        for lesson in lessons {
            let result = check_lesson(workspace, lesson)?;
            match result.state {
                State::Passed => passed(lesson, &result),
                _ => return Ok(Some((lesson, result))),
            }
        }
        anyhow::Ok(None)
    };
    let mut lessons = course.lessons_up_to(goal.unwrap_or(course.last()));
    if let Some(primer) = course.primer.as_ref().filter(|_| goal.is_none())
        && workspace.has_begun(primer)?
        && !workspace.has_begun_any(course.lessons.iter().chain(&course.electives))?
    {
        lessons.insert(0, primer);
    }
    match first_of(lessons)? {
        None if goal.is_none() => {
            let begun = workspace.tracks_begun()?;
            let is_begun =
                |lesson: &&Lesson| begun.iter().any(|goal| goal.track() == lesson.track());
            first_of(course.electives.iter().filter(is_begun).collect())
        }
        found => Ok(found),
    }
}
