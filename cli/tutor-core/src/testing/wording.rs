//! Wording a compiler's error or a failed test as something to do. The tutor's tasks and the
//! grader's feedback both use these words.

use anstyle::{AnsiColor, Style};

use super::cargo::Diagnostic;
use super::contrast::{MOST_LINES, contrast};
use super::failure::Failure;
use super::suite::TEST_LIMIT;
use crate::course::{Course, Lesson, Test};
use crate::lesson::name_of;

pub const TASK: Style = AnsiColor::Yellow.on_default().bold();

/// Only the first error: the rest often follow from it.
pub fn describe_errors(course: &Course, lesson: &Lesson, errors: &[Diagnostic]) -> String {
    let Some(first) = errors.first() else { return String::new() };
    let lesson = course.all().find(|it| first.is_in(it)).unwrap_or(lesson);
    let (name, package) = (&lesson.name, lesson.package());
    let mut text =
        format!("{TASK}Make lesson {name} compile.{TASK:#}\n\n{}", first.rendered.trim_end());
    if first.summary.contains("/tests/") {
        text += "\n\nThe tests call your functions by their names and signatures, \
                 so keep those as given.";
    }
    if errors.len() > 1 {
        text += &format!(
            "\n\nMend that one first. `cargo build -p {package} --tests` shows all {}.",
            errors.len()
        );
    }
    text
}

pub fn describe_failure(lesson: &Lesson, test: &Test, failure: &Failure) -> String {
    let functions =
        test.checks.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(" or ");
    let mend = if functions.is_empty() {
        format!("{TASK}Undo your change to the code that came with {}.{TASK:#}", lesson.folder)
    } else {
        format!("{TASK}Mend {functions}{TASK:#}, in {}.", lesson.source_path())
    };
    let mut mend =
        format!("{mend}\nThis should hold, and does not: {}.", test.name.replace('_', " "));
    if !test.why.is_empty() {
        mend += &format!("\nWhy: {}", test.why);
    }
    let elsewhere = |place: &str| match name_of(place) {
        Some(name) if name != lesson.name => format!(
            "\nThat is in lesson {name}. Its own tests pass, so check first what this lesson gives it."
        ),
        _ => String::new(),
    };
    match failure {
        Failure::NotWritten { function, place } => {
            let function = if function.is_empty() {
                "the missing part".to_string()
            } else {
                format!("`{function}`")
            };
            format!(
                "{TASK}Write {function}{TASK:#}: replace the todo!() at {place}.{}",
                elsewhere(place)
            )
        }
        Failure::Differs { note, expected, actual, .. } => {
            let note =
                if note.is_empty() { String::new() } else { format!("\nThe test says: {note}") };
            format!("{mend}{note}\n\n{}", contrast(expected, actual))
        }
        Failure::Panicked { message, place } => {
            format!("{mend}\n\nAt {place}: {}{}", clip(message), elsewhere(place))
        }
        Failure::Crashed { last_words } => format!("{mend}\n\nThe test crashed: {last_words}"),
        Failure::Endless | Failure::NotRun => {
            format!(
                "{mend}\n\nThe test was stopped after {} seconds. Does a loop ever end?",
                TEST_LIMIT.as_secs()
            )
        }
    }
}

fn clip(message: &str) -> String {
    message.lines().take(MOST_LINES).collect::<Vec<_>>().join("\n")
}
