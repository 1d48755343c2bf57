//! What a student is told about a lesson that fails, in the words that the tutor uses for a task.

use failures::Failure;
use tutor_core::course::{Course, Lesson, Test};
use tutor_core::lesson::list;
use tutor_core::testing::cargo::Diagnostic;
use tutor_core::testing::wording;

use crate::basis::Basis;
use crate::exam::{Kind, Verdict};

pub const OUT_OF_TIME: &str = "The time for your submission ran out before this lesson was graded.";

pub fn errors(course: &Course, lesson: &Lesson, errors: &[Diagnostic]) -> String {
    match errors.first().filter(|error| error.is_before(lesson)) {
        Some(error) => format!("An earlier lesson does not compile.\n{}", error.summary),
        None => wording::describe_errors(course, lesson, errors),
    }
}

/// Which earlier lessons a lesson was tested on, if the student needs to know.
pub fn basis(basis: &Basis, has_passed: bool) -> Option<String> {
    Some(match basis {
        Basis::Without(failing) => {
            format!("This was tested with the reference in place of your {}.", list(failing)?)
        }
        Basis::Despite(failing) if !has_passed => format!(
            "This needs a helper from your {}, so it was tested on your own code there.\n\
             The fault may be in that code.",
            list(failing)?
        ),
        Basis::Despite(_) => return None,
        Basis::Blocked(owner) => format!(
            "This needs a helper from your lesson {}, which does not compile. Mend {} first.",
            owner.name,
            owner.source_path()
        ),
        Basis::Exposed(culprit) => format!(
            "Your lesson {} has a bug that its own tests miss, and that shows in this lesson.\n\
             So this was tested on the reference. Look for the bug in {}.",
            culprit.name,
            culprit.source_path()
        ),
    })
}

/// The first failure of each kind. A private test is only named, so that it can be used again.
pub fn failures(lesson: &Lesson, verdicts: &[Verdict]) -> String {
    let mut paragraphs = Vec::new();
    for kind in [Kind::Public, Kind::Seeded, Kind::Private] {
        let of_kind = verdicts.iter().filter(|it| it.kind == kind);
        let mut failed = of_kind.filter_map(|it| Some((it, it.failure.as_ref()?)));
        let Some((verdict, failure)) = failed.next() else { continue };
        let name = verdict.test.name.rsplit("::").next().unwrap_or_default();
        let test = Test { name: name.into(), ..verdict.test.clone() };
        let mut text = match (kind, failure) {
            (Kind::Private, _) => {
                format!("This private test of your instructor's fails: {}.", name.replace('_', " "))
            }
            // How long it was given depends on the tests before it.
            (_, Failure::Endless { .. }) => {
                format!("This test was stopped: {}. Does a loop ever end?", name.replace('_', " "))
            }
            _ => wording::describe_failure(lesson, &test, failure),
        };
        text.extend(verdict.input.iter().map(|input| format!("\n\nTo repeat it, try {input}")));
        let others = failed.count();
        if others > 0 {
            text += &format!("\n\nOther tests of this kind that fail: {others}.");
        }
        paragraphs.push(text);
    }
    paragraphs.dedup();
    paragraphs.join("\n\n")
}
