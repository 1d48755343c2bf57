//! The messages that tell a learner what to do about a compiler error or a failed test. The tutor's
//! tasks and the grader's feedback both use them.

use anstyle::{AnsiColor, Style};
use failures::{Failure, Task};

use super::cargo::Diagnostic;
use crate::course::{Course, Lesson, Test};
use crate::lesson::name_of;

pub const TASK: Style = AnsiColor::Yellow.on_default().bold();

/// Describes only the first error, because it often causes the others.
pub fn describe_errors(course: &Course, lesson: &Lesson, errors: &[Diagnostic]) -> String {
    let Some(first) = errors.first() else { return String::new() };
    let lesson = course.all().find(|other| first.is_in(other)).unwrap_or(lesson);
    let (name, package) = (&lesson.name, lesson.package());
    let mut text =
        format!("{TASK}Make lesson {name} compile.{TASK:#}\n\n{}", first.rendered.trim_end());
    if first.summary.contains("/tests/") {
        text += "\n\nThe tests call your functions, so each function must keep the name and the \
                 signature that it came with.";
    }
    if errors.len() > 1 {
        text += &format!(
            "\n\nFix that error first. `cargo build -p {package} --tests` shows all {} errors.",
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
        text += &format!(
            "\n\nThis test checks code that was given to you in {}, so undo your change to that \
             code.",
            lesson.folder
        );
    }
    if let Failure::NotWritten { place, .. } | Failure::Panicked { place, .. } = failure
        && let Some(name) = name_of(place).filter(|name| *name != lesson.name)
    {
        text += &format!(
            "\nThat line is in lesson {name}, whose own tests pass. So first check the values that \
             this lesson passes to it."
        );
    }
    text
}
