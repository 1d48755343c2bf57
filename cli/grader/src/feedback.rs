//! The explanation that a student gets for one lesson. A failed test or a compile error is
//! explained in the same words that the tutor uses.

use failures::Failure;
use failures::compare::draw_grids;
use tutor_core::course::{Course, Lesson, Test};
use tutor_core::lesson::list;
use tutor_core::testing::cargo::Diagnostic;
use tutor_core::testing::messages;

use crate::earlier_lessons::EarlierLessons;
use crate::results::{TestKind, TestResult};

pub const NOT_STARTED: &str = "You have not started this lesson.";
pub const SKIPPED: &str =
    "This lesson's code is borrowed from the reference, so it earns no points.";
pub const ONLY_IN_RUST: &str = "An elective lesson can be graded only in Rust.";
pub const OUT_OF_TIME: &str = "The time for your submission ran out before this lesson was graded.";

pub fn compile_errors(course: &Course, lesson: &Lesson, errors: &[Diagnostic]) -> String {
    match errors.first().filter(|error| error.is_before(lesson)) {
        Some(error) => format!("An earlier lesson does not compile.\n{}", error.summary),
        None => messages::describe_errors(course, lesson, errors),
    }
}

/// Explains which earlier lessons a lesson was tested with, if the student needs to know that.
pub fn earlier_lessons(earlier: &EarlierLessons, has_passed: bool) -> Option<String> {
    Some(match earlier {
        EarlierLessons::Replaced(failing) => {
            format!(
                "This lesson was tested with the reference in place of your {}.",
                list(failing)?
            )
        }
        EarlierLessons::KeptForHelpers(kept) if !has_passed => format!(
            "This lesson needs a helper from your {0}, so it was tested with your own {0}.\n\
             The bug may be in that earlier code.",
            list(kept)?
        ),
        EarlierLessons::KeptForHelpers(_) => return None,
        EarlierLessons::BlockedBy(blocker) => format!(
            "This lesson needs a helper from your lesson {}, which does not compile. Fix {} first.",
            blocker.name,
            blocker.source_path()
        ),
        EarlierLessons::HiddenBugIn(buggy) => format!(
            "Your lesson {} has a bug that its own tests miss, but that makes this lesson fail.\n\
             So this lesson was tested with the reference in place of your earlier lessons.\n\
             Look for the bug in {}.",
            buggy.name,
            buggy.source_path()
        ),
    })
}

/// Explains the first failure of each kind of test. For a private test, the student gets only its
/// name, so that the instructor can use the test again.
pub fn failed_tests(lesson: &Lesson, results: &[TestResult]) -> String {
    let mut paragraphs = Vec::new();
    for kind in [TestKind::Public, TestKind::Seeded, TestKind::Private] {
        let of_kind = results.iter().filter(|result| result.kind == kind);
        let mut failed = of_kind.filter_map(|result| Some((result, result.failure.as_ref()?)));
        let Some((result, failure)) = failed.next() else { continue };
        let name = result.test.name.rsplit("::").next().unwrap_or_default();
        let test = Test { name: name.into(), ..result.test.clone() };
        let sentence = name.replace('_', " ");
        let mut text = match (kind, failure) {
            (TestKind::Private, _) => {
                format!("One of your instructor's private tests fails: {sentence}.")
            }
            (_, Failure::Differs { expected, .. }) if result.is_output_secret => {
                format!("{}\n\nThe right answer:\n{}", without_output(&test), draw_grids(expected))
            }
            (_, Failure::NotWritten { function, .. })
                if result.is_output_secret && lesson.to_write.contains(function) =>
            {
                format!("Write `{function}`, in {}.", lesson.source_path())
            }
            // The tutor's wording gives the time limit. We leave that out, because here the limit
            // depends on how many earlier tests timed out.
            (_, Failure::Endless { .. }) => format!(
                "This test ran for too long, and was stopped: {sentence}.\n\
                 Look for a loop that never ends."
            ),
            _ if result.is_output_secret => without_output(&test),
            _ => messages::describe_failure(lesson, &test, failure),
        };
        if let Some(input) = &result.input {
            text += &format!("\n\nTo see the failure yourself, run {input}");
        }
        let others = failed.count();
        if others > 0 {
            text += &format!("\n\nNumber of other tests of this kind that also fail: {others}.");
        }
        paragraphs.push(text);
    }
    paragraphs.dedup();
    paragraphs.join("\n\n")
}

/// Describes a failed test, without anything that the student's code wrote.
fn without_output(Test { name, why, case, .. }: &Test) -> String {
    format!(
        "This test fails: {}.\nWhy: {why}\n\n{case}\n\n\
         Your own answer is not shown, because your code ran together with the reference. To see it, \
         run `python3 adapter.py` in your workspace, and give it that line.",
        name.replace('_', " ")
    )
}
