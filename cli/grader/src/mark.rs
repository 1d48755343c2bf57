//! The mark for one lesson: its state, and its score.

use failures::Failure;
use tutor_core::course::{Course, Lesson};

use crate::basis::Basis;
use crate::exam::{Kind, Sitting, Verdict};
use crate::feedback;
use crate::weights::Weights;

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Passed,
    Failed,
    Skipped,
    NotStarted,
    DoesNotCompile,
    /// It needs a helper from an earlier lesson that does not compile.
    Blocked,
    TimedOut,
    /// The submission's time was up, or it could not be read.
    NotGraded,
}

impl State {
    /// Its letter in the table, and its word elsewhere.
    pub fn names(self) -> (char, &'static str) {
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

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub passed: usize,
    pub all: usize,
}

/// Some points, which are earned in proportion to the tests that pass.
pub struct Share {
    pub tests: Tally,
    pub points: f64,
}

impl Share {
    pub fn earned(&self) -> f64 {
        self.points * self.tests.passed as f64 / self.tests.all as f64
    }
}

pub struct Mark<'a> {
    pub lesson: &'a Lesson,
    pub state: State,
    pub score: f64,
    pub out_of: f64,
    /// The lesson's own tests, and those that the student has not seen. Both are 0 if none ran.
    pub public: Tally,
    pub unseen: Tally,
    /// What the score is the sum of: the lesson's own tests that count, and then the unseen ones.
    pub shares: Vec<Share>,
    /// The first thing that went wrong.
    pub detail: Option<String>,
    /// What the student is told.
    pub feedback: String,
}

impl<'a> Mark<'a> {
    /// The mark of a lesson whose tests did not run.
    pub fn zero(lesson: &'a Lesson, weights: &Weights, state: State, why: &str) -> Mark<'a> {
        let (out_of, [public, unseen]) = (weights.points(lesson), [Tally::default(); 2]);
        Mark {
            lesson,
            state,
            score: 0.0,
            out_of,
            public,
            unseen,
            shares: Vec::new(),
            detail: None,
            feedback: why.into(),
        }
    }

    pub fn of(
        course: &Course,
        lesson: &'a Lesson,
        weights: &Weights,
        sitting: Sitting,
    ) -> Mark<'a> {
        let zero = |state, why: &str| Mark::zero(lesson, weights, state, why);
        let verdicts = match sitting {
            Sitting::Ran(verdicts) => verdicts,
            Sitting::OutOfTime => {
                let detail = Some("the submission's time ran out".to_string());
                return Mark { detail, ..zero(State::TimedOut, feedback::OUT_OF_TIME) };
            }
            Sitting::DoesNotCompile(errors) => {
                let is_blocked = errors.iter().any(|error| error.is_before(lesson));
                let state = if is_blocked { State::Blocked } else { State::DoesNotCompile };
                let detail = errors.first().map(|error| error.summary.clone());
                return Mark { detail, ..zero(state, &feedback::errors(course, lesson, &errors)) };
            }
        };
        let is_endless = |it: &&Verdict| matches!(it.failure, Some(Failure::Endless { .. }));
        let (state, detail) = match verdicts.iter().find(is_endless) {
            Some(endless) => (State::TimedOut, Some(describe(endless, "never ends"))),
            None => match verdicts.iter().find(|it| it.failure.is_some()) {
                Some(failed) => (State::Failed, Some(describe(failed, "fails"))),
                None => (State::Passed, None),
            },
        };
        let is_public = |it: &Verdict| it.kind == Kind::Public;
        let (public, unseen) = (tally(&verdicts, is_public), tally(&verdicts, |it| !is_public(it)));
        // A test of the code that came with the lesson earns nothing, but can be lost.
        let earning = tally(&verdicts, |it| {
            is_public(it) && (!it.test.checks.is_empty() || it.failure.is_some())
        });
        let mut mark =
            Mark { public, unseen, detail, ..zero(state, &feedback::failures(lesson, &verdicts)) };
        let for_unseen = if unseen.all == 0 { 0.0 } else { weights.unseen };
        let earning = if earning.all == 0 { public } else { earning };
        for (tests, part) in [(earning, 1.0 - for_unseen), (unseen, for_unseen)] {
            mark.shares
                .extend((tests.all > 0).then_some(Share { tests, points: part * mark.out_of }));
        }
        Mark { score: rounded(mark.shares.iter().map(Share::earned).sum()), ..mark }
    }

    /// The same mark, which also says what the lesson was tested on.
    pub fn on(mut self, basis: &Basis) -> Mark<'a> {
        match basis {
            Basis::Blocked(owner) => {
                self.state = State::Blocked;
                self.detail = Some(format!("it needs a helper from lesson {}", owner.name));
                self.feedback.clear();
            }
            Basis::Exposed(culprit) => {
                let note =
                    format!("it shows a bug in lesson {}, which costs nothing", culprit.name);
                self.detail =
                    Some(self.detail.map_or(note.clone(), |own| format!("{own}; {note}")));
            }
            Basis::Without(_) | Basis::Despite(_) => {}
        }
        let paragraphs = feedback::basis(basis, self.state == State::Passed).into_iter();
        self.feedback = Vec::from_iter(paragraphs.chain([self.feedback])).join("\n\n");
        self
    }
}

/// To hundredths, as a gradebook shows it.
pub fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}

fn tally(verdicts: &[Verdict], counts: impl Fn(&Verdict) -> bool) -> Tally {
    let counted = || verdicts.iter().filter(|it| counts(it));
    Tally { passed: counted().filter(|it| it.failure.is_none()).count(), all: counted().count() }
}

fn describe(verdict: &Verdict, how: &str) -> String {
    let name = &verdict.test.name;
    match (verdict.kind, &verdict.input) {
        (Kind::Public, _) => format!("{name} {how}"),
        (Kind::Private, _) => format!("the private test {name} {how}"),
        (Kind::Seeded, None) => format!("a seeded check {how}"),
        (Kind::Seeded, Some(input)) => {
            format!("a seeded check {how}: {}", Vec::from_iter(input.split_whitespace()).join(" "))
        }
    }
}
