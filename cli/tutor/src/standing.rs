//! How a lesson stands. Only the tests say so: there is no record of progress to lose.

use anyhow::Result;
use failures::Failure;
use tutor_core::course::Lesson;
use tutor_core::files;
use tutor_core::testing::bench::chain;
use tutor_core::testing::ledger;
use tutor_core::testing::stage::Stage;
use tutor_core::testing::suite::{self, Outcome};

use crate::printed;
use crate::workspace::Workspace;

pub struct Standing {
    pub state: State,
    /// What the learner's `println!` and `dbg!` printed, ready to show. It may be empty.
    pub printed: String,
}

pub enum State {
    Passed,
    /// It is still the starter, and nothing has been built yet. This is its first `todo!()`.
    Untouched(Failure),
    /// This snapshot, test or fixture is not the course's, so a pass would mean nothing.
    Edited(String),
    /// With anything that may have made right code fail.
    Failed(Outcome, Option<Doubt>),
}

pub enum Doubt {
    /// This test or fixture is not the course's.
    Edited(String),
    /// A test ran out of time or memory, and the code prints at these places.
    Prints(Vec<String>),
}

/// Tests a lesson, unless it has passed with exactly the files that it and the earlier ones have
/// now.
pub fn standing(workspace: &Workspace, lesson: &Lesson) -> Result<Standing> {
    let root = &workspace.root;
    let edited = |path| Ok(Standing { state: State::Edited(path), printed: String::new() });
    if let Some(path) = first_edited(workspace, &[lesson.path("tests/snapshots/")])? {
        return edited(path);
    }

    // The first build takes a while, and a learner need not wait for it to hear what to write.
    if !workspace.has_built()
        && !workspace.has_begun(lesson)?
        && let Some(todo) = first_todo(workspace, lesson)?
    {
        return Ok(Standing { state: State::Untouched(todo), printed: String::new() });
    }

    // A receipt is the fingerprint that passed, on a line, and then what the code printed.
    let receipt = format!("target/tutor/receipts/{}", lesson.package());
    let before = fingerprint(workspace, lesson)?;
    let kept = files::text(&files::read(root, &receipt)?.unwrap_or_default());
    if let Some(printed) = kept.strip_prefix(&format!("{before}\n")) {
        return Ok(Standing { state: State::Passed, printed: printed.to_string() });
    }

    let bench = workspace.bench()?;
    let outcome = suite::test(&bench, lesson, None)?;
    let printed = printed::in_tests(workspace, &bench, lesson, &outcome)?;
    let shared = ["src", "puzzles", "harness"].map(|folder| format!("fixtures/{folder}/"));
    let questions = [&[lesson.path("tests/")], &shared[..]].concat();
    let question = first_edited(workspace, &questions)?;
    if !outcome.passed() {
        let doubt = match outcome.failures().next() {
            Some((_, Failure::NotWritten { .. })) => None,
            Some((_, Failure::Endless { .. } | Failure::Crashed { .. })) if !printed.is_empty() => {
                Some(Doubt::Prints(printed::places(workspace, lesson)?))
            }
            _ => question.map(Doubt::Edited),
        };
        return Ok(Standing { state: State::Failed(outcome, doubt), printed });
    }
    // A learner may add to the tests, so long as the course's own pass too.
    if let Some(path) = question {
        let stage = Stage::open(root, &workspace.course)?;
        stage.fill_with(&workspace.code(lesson)?, |_| true)?;
        if !stage.test(lesson, None)?.passed() {
            return edited(path);
        }
    }
    // If a file was saved meanwhile, there is no telling which version passed.
    if fingerprint(workspace, lesson)? == before {
        files::write(root, &receipt, format!("{before}\n{printed}").as_bytes())?;
    }
    Ok(Standing { state: State::Passed, printed })
}

fn first_todo(workspace: &Workspace, lesson: &Lesson) -> Result<Option<Failure>> {
    let Some(function) = lesson.to_write.first() else { return Ok(None) };
    let (source, todo) = (workspace.source(lesson)?, format!("todo!(\"{function}\")"));
    Ok(source.lines().position(|line| line.trim() == todo).map(|index| Failure::NotWritten {
        function: function.clone(),
        place: format!("{}:{}", lesson.source_path(), index + 1),
    }))
}

/// The first of the course's files in these folders that the learner has changed or deleted.
fn first_edited(workspace: &Workspace, folders: &[String]) -> Result<Option<String>> {
    for (path, pristine) in folders.iter().flat_map(|folder| workspace.course.files_in(folder)) {
        if !files::read(&workspace.root, path)?.is_some_and(|mine| files::same(&mine, pristine)) {
            return Ok(Some(path.clone()));
        }
    }
    Ok(None)
}

/// A hash of every file that a lesson's tests depend on.
fn fingerprint(workspace: &Workspace, lesson: &Lesson) -> Result<u64> {
    Ok(ledger::fingerprints(&workspace.root, &chain(&workspace.course, lesson))?[&lesson.package()])
}

/// The first lesson on the way to `goal` that does not pass. Each that does is handed to `passed`.
///
/// With no goal, that is the way through the course, and then through each track that is begun. The
/// primer comes first for a learner who has begun it, until they begin the course.
pub fn first_unfinished<'a>(
    workspace: &'a Workspace,
    goal: Option<&Lesson>,
    mut passed: impl FnMut(&Lesson, &Standing),
) -> Result<Option<(&'a Lesson, Standing)>> {
    let course = &workspace.course;
    let mut first_of = |lessons: Vec<&'a Lesson>| {
        for lesson in lessons {
            let standing = standing(workspace, lesson)?;
            match standing.state {
                State::Passed => passed(lesson, &standing),
                _ => return Ok(Some((lesson, standing))),
            }
        }
        anyhow::Ok(None)
    };
    let mut way = course.way_to(goal.unwrap_or(course.last()));
    if let Some(primer) = course.primer.as_ref().filter(|_| goal.is_none())
        && workspace.has_begun(primer)?
        && !workspace.has_begun(course.lesson(course.terms.from.min(course.lessons.len()))?)?
    {
        way.insert(0, primer);
    }
    match first_of(way)? {
        None if goal.is_none() => {
            let begun = workspace.tracks_begun()?;
            let is_begun = |it: &&Lesson| begun.iter().any(|goal| goal.track() == it.track());
            first_of(course.electives.iter().filter(is_begun).collect())
        }
        found => Ok(found),
    }
}
