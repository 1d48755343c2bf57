//! Wording a compiler's error or a failed test as something to do. The tutor's tasks and the
//! grader's feedback both use these words.

use anstyle::{AnsiColor, Style};
use failures::{Failure, Task};

use super::cargo::Diagnostic;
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
            "\n\nFix that one first. `cargo build -p {package} --tests` shows all {}.",
            errors.len()
        );
    }
    text
}

pub fn describe_failure(lesson: &Lesson, test: &Test, failure: &Failure) -> String {
    let source = lesson.source_path();
    let task = Task { test: &test.name, why: &test.why, functions: &test.checks, source: &source };
    let (headline, rest) = task.explain(failure);
    let mut text = format!("{TASK}{headline}{TASK:#}{rest}");
    if test.checks.is_empty() && !matches!(failure, Failure::NotWritten { .. }) {
        text += &format!("\n\nThat code came with {}, so undo your change to it.", lesson.folder);
    }
    if let Failure::NotWritten { place, .. } | Failure::Panicked { place, .. } = failure
        && let Some(name) = name_of(place).filter(|name| *name != lesson.name)
    {
        text += &format!(
            "\nThat is in lesson {name}. Its own tests pass, so check first what this lesson gives it."
        );
    }
    text
}
