//! Running a lesson's tests on a program.

use std::time::Instant;

use anyhow::Result;
use failures::Failure;
use serde_json::Value;
use tempfile::TempDir;

use super::program::Program;
use super::reply::Reply;
use super::show;
use super::vectors::{Case, CaseTest};
use crate::course::{Course, Lesson, Test};
use crate::files::{self, Files};
use crate::language::{Language, PYTHON, PYTHON_ADAPTER};
use crate::testing::cargo::Diagnostic;
use crate::testing::suite::{Outcome, Printed};

/// The result of one test.
pub struct Tested {
    /// If the test failed, its `case` describes the first call that failed.
    pub test: Test,
    pub failure: Option<Failure>,
    /// For each case that got a reply, whether the reply was right.
    pub right: Vec<bool>,
    printed: String,
}

/// Runs `tests` on a program that is already built. The inner error is the program's report that a
/// lesson does not compile.
pub fn run(
    program: &Program,
    tests: &[CaseTest],
    deadline: Option<Instant>,
) -> Result<Result<Vec<Tested>, Diagnostic>> {
    let groups: Vec<&[Case]> = tests.iter().map(|test| &test.cases[..]).collect();
    let mut results = Vec::new();
    for (CaseTest { test, cases }, replies) in tests.iter().zip(program.ask(&groups, deadline)?) {
        let mut tested = Tested {
            test: test.clone(),
            failure: None,
            right: Vec::new(),
            printed: replies.printed,
        };
        if program.settings.language != Language::Python {
            // The learner has chosen their own names for their functions.
            tested.test.checks = vec![cases[0].call.clone()];
        }
        for (case, reply) in cases.iter().zip(replies.replies) {
            if let Reply::DoesNotCompile(error) = reply {
                return Ok(Err(error));
            }
            tested.right.push(reply.is_right(case));
            if tested.failure.is_none() {
                tested.failure = reply.into_failure(case);
                tested.test.case = show::call(case);
            }
        }
        if tested.failure.is_none() {
            tested.test.case.clear();
            tested.failure = (tested.right.len() < cases.len()).then_some(Failure::NotRun);
        }
        results.push(tested);
    }
    Ok(Ok(results))
}

/// Runs `tests` for a learner. Also returns what the program printed to standard error: in the
/// first call that fails, or in all the calls if none fails.
pub fn test(program: &Program, tests: &[CaseTest]) -> Result<(Outcome, Option<Printed>)> {
    let mut results = match run(program, tests, None)? {
        Ok(results) => results,
        Err(error) => return Ok((Outcome::DoesNotCompile(vec![error]), None)),
    };
    let mut printed = Printed {
        during: "in the tests of this lesson".into(),
        text: results.iter().map(|tested| tested.printed.as_str()).collect(),
    };
    let first = results.iter_mut().zip(tests).find(|(tested, _)| tested.failure.is_some());
    if let Some((tested, CaseTest { cases, .. })) = first
        && let Some(wrong) = tested.right.iter().position(|is_right| !is_right)
        && matches!(
            tested.failure,
            Some(Failure::Differs { .. } | Failure::Panicked { .. } | Failure::Crashed { .. })
        )
    {
        let (reply, text) = program.ask_alone(&cases[wrong])?;
        printed = Printed { during: "in the call that fails".into(), text };
        if reply.is_right(&cases[wrong]) {
            tested.test.case += "\n\nYour answer is right when that is the only call. So your \
                                 program keeps something from an earlier call, which it must not.";
        }
    }
    let results = results.into_iter().map(|tested| (tested.test, tested.failure)).collect();
    let outcome = Outcome::Ran { binary: None, results, warnings: Vec::new() };
    Ok((outcome, Some(printed).filter(|printed| !printed.text.trim().is_empty())))
}

/// Removes the tests of each detail call that the program does not answer, and returns the names of
/// those calls. The right answer to the first case of a detail call is never `null`.
pub fn remove_unknown_details(program: &Program, tests: &mut Vec<CaseTest>) -> Result<Vec<String>> {
    let (mut asked, mut unknown) = (Vec::new(), Vec::new());
    for case in tests.iter().map(|test| &test.cases[0]).filter(|case| case.is_detail()) {
        if asked.contains(&&case.call) {
            continue;
        }
        asked.push(&case.call);
        let is_known = match program.ask_alone(case)?.0 {
            Reply::Answer(answer) => !matches!(answer, Value::Null | Value::Object(_)),
            // An error that names a line comes from code that was written for this call.
            Reply::Failed(Failure::Panicked { place, .. }) => !place.is_empty(),
            Reply::Failed(Failure::Endless { .. }) | Reply::DoesNotCompile(_) => true,
            Reply::Failed(_) => false,
        };
        unknown.extend((!is_known).then(|| case.call.clone()));
    }
    tests.retain(|test| !unknown.contains(&test.cases[0].call));
    Ok(unknown)
}

/// A temporary Python workspace with the lessons up to `last`. Each `chosen` lesson comes from
/// `theirs`, and the adapter and every other lesson come from the course.
pub fn python_copy(
    course: &Course,
    last: &Lesson,
    theirs: &Files,
    chosen: impl Fn(&Lesson) -> bool,
) -> Result<TempDir> {
    let folder = tempfile::tempdir()?;
    let is_lesson = |path: &str| crate::lesson::name_of(path).is_some();
    for (path, content) in theirs.iter().filter(|(path, _)| !is_lesson(path)) {
        files::write(folder.path(), path, content)?;
    }
    for path in PYTHON_ADAPTER {
        files::write(folder.path(), path, course.text(&format!("{PYTHON}{path}"))?.as_bytes())?;
    }
    for lesson in course.lessons_up_to(last) {
        let (path, reference) = (lesson.source_path(), course.reference(lesson)?.into_bytes());
        let own = theirs.get(&path).filter(|_| chosen(lesson));
        files::write(folder.path(), &path, own.unwrap_or(&reference))?;
    }
    Ok(folder)
}
