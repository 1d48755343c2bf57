//! The grade for one lesson of one submission: its state, its score and its feedback.

use failures::Failure;
use tutor_core::course::{Course, Lesson};
use tutor_core::language::Language;

use crate::class_summary::Mistake;
use crate::earlier_lessons::EarlierLessons;
use crate::feedback;
use crate::results::{LessonResult, TestKind, TestResult};
use crate::score::{Calculation, Count};
use crate::weights::Weights;

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Passed,
    Failed,
    Skipped,
    NotStarted,
    DoesNotCompile,
    /// The lesson needs a helper from an earlier lesson that does not compile.
    Blocked,
    TimedOut,
    /// The submission had no time left, or the submission could not be read.
    NotGraded,
}

impl State {
    /// The character that stands for the state in the table, and the state's name in CSV and JSON.
    pub fn symbol_and_name(self) -> (char, &'static str) {
        match self {
            State::Passed => ('+', "passed"),
            State::Failed => ('F', "failed"),
            State::Skipped => ('s', "skipped"),
            State::NotStarted => ('.', "not-started"),
            State::DoesNotCompile => ('C', "does-not-compile"),
            State::Blocked => ('b', "blocked"),
            State::TimedOut => ('T', "timed-out"),
            State::NotGraded => ('?', "not-graded"),
        }
    }
}

pub struct LessonGrade<'a> {
    pub lesson: &'a Lesson,
    pub state: State,
    pub score: f64,
    pub out_of: f64,
    /// The tests that the student has too. The counts are 0 if the tests did not run.
    pub public: Count,
    /// The seeded checks and the private tests. The counts are 0 if the tests did not run.
    pub unseen: Count,
    /// How the score was calculated, if the tests ran.
    pub calculation: Option<Calculation>,
    /// The names of the tests that fail.
    pub failed_tests: Vec<String>,
    pub mistake: Option<Mistake>,
    /// A short note for the instructor about the first thing that went wrong.
    pub detail: Option<String>,
    /// The explanation for the student.
    pub feedback: String,
}

impl<'a> LessonGrade<'a> {
    /// The grade of a lesson whose tests did not run.
    pub fn zero(lesson: &'a Lesson, weights: &Weights, state: State, why: &str) -> LessonGrade<'a> {
        LessonGrade {
            lesson,
            state,
            score: 0.0,
            out_of: weights.points(lesson),
            public: Count::default(),
            unseen: Count::default(),
            calculation: None,
            failed_tests: Vec::new(),
            mistake: None,
            detail: None,
            feedback: why.into(),
        }
    }

    pub fn from_result(
        course: &Course,
        lesson: &'a Lesson,
        weights: &Weights,
        result: LessonResult,
    ) -> LessonGrade<'a> {
        let zero = |state, why: &str| LessonGrade::zero(lesson, weights, state, why);
        let results = match result {
            LessonResult::Ran(results)
                if lesson.language == Language::Other && is_unwritten(&results) =>
            {
                return zero(State::NotStarted, feedback::NOT_STARTED);
            }
            LessonResult::Ran(results) => results,
            LessonResult::OutOfTime => {
                let detail = Some("the submission's time ran out".to_string());
                return LessonGrade { detail, ..zero(State::TimedOut, feedback::OUT_OF_TIME) };
            }
            LessonResult::DoesNotCompile(errors) => {
                let is_blocked = errors.iter().any(|error| error.is_before(lesson));
                let state = if is_blocked { State::Blocked } else { State::DoesNotCompile };
                let detail = errors.first().map(|error| error.summary.clone());
                let why = feedback::compile_errors(course, lesson, &errors);
                let mistake = detail.as_deref().map(Mistake::of_compile_error);
                return LessonGrade { detail, mistake, ..zero(state, &why) };
            }
        };
        let timed_out =
            |result: &&TestResult| matches!(result.failure, Some(Failure::Endless { .. }));
        let (state, detail) = match results.iter().find(timed_out) {
            Some(endless) => (State::TimedOut, Some(describe(endless, "never ends"))),
            None => match results.iter().find(|result| result.failure.is_some()) {
                Some(failed) => (State::Failed, Some(describe(failed, "fails"))),
                None => (State::Passed, None),
            },
        };
        let is_public = |result: &TestResult| result.kind == TestKind::Public;
        let public = count(&results, is_public);
        let unseen = count(&results, |result| !is_public(result));
        // Some tests check only the code that came with the lesson. Such a test is counted only if
        // it fails, so it earns no points, but breaking that code lowers the score.
        let scored = count(&results, |result| {
            is_public(result) && (!result.test.checks.is_empty() || result.failure.is_some())
        });
        let scored = if scored.total == 0 { public } else { scored };
        let unseen_results = results.iter().filter(|result| !is_public(result));
        let calculation = Calculation {
            public: scored,
            unseen: unseen_results.map(|result| result.credit).collect(),
            points: weights.points(lesson),
            unseen_weight: weights.unseen,
        };
        let failures = || {
            results.iter().filter_map(|result| Some((short_name(result), result.failure.as_ref()?)))
        };
        LessonGrade {
            score: calculation.score(),
            calculation: Some(calculation),
            failed_tests: failures().map(|(name, _)| name).collect(),
            mistake: failures().next().map(|(name, failure)| Mistake::of_failure(&name, failure)),
            public,
            unseen,
            detail,
            ..zero(state, &feedback::failed_tests(lesson, &results))
        }
    }

    /// Adds to the grade how the earlier lessons affected this lesson.
    pub fn tested_with(mut self, earlier: &EarlierLessons) -> LessonGrade<'a> {
        match earlier {
            EarlierLessons::BlockedBy(blocker) => {
                self.state = State::Blocked;
                self.detail = Some(format!("it needs a helper from lesson {}", blocker.name));
                self.feedback.clear();
                self.mistake = None;
            }
            EarlierLessons::HiddenBugIn(buggy) => {
                let note =
                    format!("it reveals a bug in lesson {}, which keeps its points", buggy.name);
                self.detail =
                    Some(self.detail.map_or(note.clone(), |detail| format!("{detail}; {note}")));
            }
            EarlierLessons::Replaced(_) | EarlierLessons::KeptForHelpers(_) => {}
        }
        if let Some(paragraph) = feedback::earlier_lessons(earlier, self.state == State::Passed) {
            self.feedback = format!("{paragraph}\n\n{}", self.feedback);
        }
        self
    }
}

fn is_unwritten(results: &[TestResult]) -> bool {
    results.iter().all(|result| matches!(result.failure, Some(Failure::NotWritten { .. })))
}

/// A test's name without its module, and with its kind if students have not seen the test.
fn short_name(result: &TestResult) -> String {
    let name = &result.test.name;
    match result.kind {
        TestKind::Public => name.clone(),
        TestKind::Seeded => format!("{} (seeded)", name.rsplit("::").next().unwrap_or(name)),
        TestKind::Private => format!("{name} (private)"),
    }
}

fn count(results: &[TestResult], is_counted: impl Fn(&TestResult) -> bool) -> Count {
    let counted = || results.iter().filter(|result| is_counted(result));
    let passed = counted().filter(|result| result.failure.is_none()).count();
    Count { passed, total: counted().count() }
}

/// One line about a test that did not pass. `how` is "fails" or "never ends".
fn describe(result: &TestResult, how: &str) -> String {
    let name = &result.test.name;
    match (result.kind, &result.input) {
        (TestKind::Public, _) => format!("{name} {how}"),
        (TestKind::Private, _) => format!("the private test {name} {how}"),
        (TestKind::Seeded, None) => format!("a seeded check {how}"),
        (TestKind::Seeded, Some(input)) => {
            let words: Vec<&str> = input.split_whitespace().collect();
            format!("a seeded check {how}: {}", words.join(" "))
        }
    }
}
