//! The messages that tell a learner what to do about a compiler error or a failed test. The tutor's
//! tasks and the grader's feedback both use them.

use anstyle::{AnsiColor, Style};
use failures::{Failure, Task};

use super::cargo::Diagnostic;
use crate::course::{Course, Lesson, Test};
use crate::language::Language;
use crate::lesson::name_of;
use crate::protocol::calls::Call;

pub const TASK: Style = AnsiColor::Yellow.on_default().bold();

/// Describes only the first error, because it often causes the others.
pub fn describe_errors(course: &Course, lesson: &Lesson, errors: &[Diagnostic]) -> String {
    let Some(first) = errors.first() else { return String::new() };
    let lesson = course.all().find(|other| first.is_in(other)).unwrap_or(lesson);
    let (name, package) = (&lesson.name, lesson.package());
    let task = match lesson.language {
        Language::Rust => format!("Make lesson {name} compile."),
        Language::Python => format!("Make lesson {name} load."),
        Language::Other => "Make your program compile.".to_string(),
    };
    let mut text = format!("{TASK}{task}{TASK:#}\n\n{}", first.rendered.trim_end());
    if lesson.language == Language::Rust && first.summary.contains("/tests/") {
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
    if let Failure::NotWritten { function, place } = failure
        && lesson.language != Language::Rust
    {
        return describe_unwritten(lesson, function, place);
    }
    let Test { name, why, checks, case } = test;
    let source = lesson.source_name();
    let task = Task { test: name, why, functions: checks, source: &source, case };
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

fn describe_unwritten(lesson: &Lesson, function: &str, place: &str) -> String {
    if lesson.language == Language::Python {
        let what =
            if function.is_empty() { "the missing part".into() } else { format!("`{function}`") };
        return format!("{TASK}Write {what}{TASK:#}: replace the NotImplementedError at {place}.");
    }
    let place = if place.is_empty() { "in your program".into() } else { format!("at {place}") };
    let mut text = format!("{TASK}Answer the call `{function}`{TASK:#}, {place}.");
    if let Some(Call { arguments, answer, .. }) = Call::named(function) {
        text += &format!(
            "\n\n    Its arguments: {arguments}\n    Its answer: {answer}\n\n\
             The page \"The calls\" explains these words."
        );
    }
    text
}
