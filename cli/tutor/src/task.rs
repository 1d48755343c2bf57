//! Describing a failure as a task. A task says which function to fix, what was expected, and which
//! chapter to read.

use anstyle::Style;
use failures::Failure;
use tutor_core::course::{Course, Lesson, Test};
use tutor_core::language::Language;
use tutor_core::lesson::name_of;
use tutor_core::terminal::TUTOR;
use tutor_core::testing::messages::{TASK, describe_errors, describe_failure};
use tutor_core::testing::suite::Outcome;

use crate::lesson_check::{CheckResult, OtherCause, State};

const HEADING: Style = Style::new().bold();

/// The task, followed by the places where the learner can get help.
pub fn describe(course: &Course, lesson: &Lesson, result: &CheckResult) -> String {
    // A program of the learner's own design is built as a whole, so the error has no lesson.
    if let State::Failed(Outcome::DoesNotCompile(errors), _) = &result.state
        && lesson.language == Language::Other
    {
        return describe_errors(course, lesson, errors);
    }
    let name = &lesson.name;
    let mut text = format!(
        "{}\n\n{} explains it. Open {} in a browser.\nFor a hint: {TUTOR} hint {name}",
        without_help(course, lesson, result),
        if lesson.is_primer() { "The chapter".to_string() } else { format!("Chapter {name}") },
        lesson.chapter_path()
    );
    if let State::Failed(outcome, _) = &result.state
        && lesson.order > 1
        && lesson.language != Language::Other
        && course.has_solution(lesson)
        && may_be_an_earlier_fault(lesson, outcome)
    {
        text += &format!(
            "\nIf this lesson looks right, an earlier one may be at fault: {TUTOR} blame {name}"
        );
    }
    text
}

pub fn without_help(course: &Course, lesson: &Lesson, result: &CheckResult) -> String {
    let mut heading = format!("{HEADING}{}: {}{HEADING:#}", course.position(lesson), lesson.title);
    let task = match &result.state {
        State::Passed => String::new(),
        State::Untouched(todo) => describe_failure(lesson, &Test::default(), todo),
        State::Edited(path) => describe_edit(lesson, path),
        State::Failed(outcome, other_cause) => {
            if let Some((passed, all)) = outcome.score() {
                heading += &format!(" ({passed} of {all} tests pass)");
            }
            if let Some(cause) = other_cause {
                heading += &format!("\n\n{}", describe_other_cause(lesson, cause));
            }
            describe_outcome(course, lesson, outcome)
        }
    };
    let paragraphs = [&heading, &task, &result.printed].map(String::as_str);
    paragraphs.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// Any failed test may be the fault of an earlier lesson, unless it reached a `todo!()` in this
/// lesson.
fn may_be_an_earlier_fault(lesson: &Lesson, outcome: &Outcome) -> bool {
    match outcome.failures().next() {
        Some((_, Failure::NotWritten { place, .. })) => {
            name_of(place).as_ref() != Some(&lesson.name)
        }
        failure => failure.is_some(),
    }
}

fn describe_edit(lesson: &Lesson, path: &str) -> String {
    let why = if path.ends_with(".snap") {
        "This file holds the expected answer, and it has been changed or deleted."
    } else if lesson.language == Language::Python {
        "This file connects your lessons to the tests, and it has been changed or deleted."
    } else {
        "The lesson passes with your version of this file, but not with the original version."
    };
    format!("{TASK}Restore {path}{TASK:#}\n{why}\n{}", how_to_restore(lesson, path))
}

fn describe_other_cause(lesson: &Lesson, cause: &OtherCause) -> String {
    match cause {
        OtherCause::Edited(path) => format!(
            "{TASK}Your code may be right:{TASK:#} {path} differs from the course's version.\n{}",
            how_to_restore(lesson, path)
        ),
        OtherCause::Prints(places) => format!(
            "{TASK}Your code may be right:{TASK:#} a print in a search can use up a test's time \
             or memory.\nTry again without the print at {}.",
            places.join(", ")
        ),
    }
}

fn how_to_restore(lesson: &Lesson, path: &str) -> String {
    let command = match name_of(path) {
        Some(_) => format!("reset {} --tests", lesson.name),
        None => "update .".to_string(),
    };
    format!("`{TUTOR} {command}` restores the file, and keeps your code.")
}

fn describe_outcome(course: &Course, lesson: &Lesson, outcome: &Outcome) -> String {
    let warnings = match outcome {
        Outcome::DoesNotCompile(errors) => return describe_errors(course, lesson, errors),
        Outcome::OutOfTime => return "The time ran out.".to_string(),
        Outcome::Ran { warnings, .. } => warnings,
    };
    let Some((test, failure)) = outcome.failures().next() else { return String::new() };
    let task = describe_failure(lesson, test, failure);
    match warnings.first() {
        Some(warning) => {
            format!("{task}\n\nThis warning may be a clue:\n{}", warning.rendered.trim_end())
        }
        None => task,
    }
}
