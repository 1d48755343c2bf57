//! The results of testing a student's lesson in any language, and the time that the testing may take.

use std::time::{Duration, Instant};

use anyhow::Result;
use failures::Failure;
use tutor_core::course::{Lesson, Test};
use tutor_core::files::Files;
use tutor_core::testing::cargo::Diagnostic;

use crate::score::Count;

/// One endless loop in an early lesson can make hundreds of tests time out. So we are patient with
/// only this many timeouts in a submission.
const PATIENT_TIMEOUTS: u32 = 3;

/// Tests the lessons of a language in which each lesson has a file of its own.
pub trait LessonRunner {
    /// Builds `lesson` and runs its tests. The source of `lesson` and of the lessons in `earlier`
    /// comes from `student_files`. Every other lesson is the reference.
    fn test_lesson(
        &self,
        lesson: &Lesson,
        student_files: &Files,
        earlier: &[&Lesson],
        time: &mut TimeBudget,
    ) -> Result<LessonResult>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum TestKind {
    /// A test that the student has too.
    Public,
    /// A check whose inputs are made from a random seed.
    Seeded,
    /// A test that the instructor has added.
    Private,
}

/// The result of one test on a student's code.
pub struct TestResult {
    pub kind: TestKind,
    pub test: Test,
    pub failure: Option<Failure>,
    /// If a seeded check failed, this is the call that failed, with its inputs.
    pub input: Option<String>,
    /// How much of the test's credit the code earns. Only a seeded check can earn a part of it.
    pub credit: Count,
    /// Whether the student must not see what their code wrote, because it may quote the reference.
    pub is_output_secret: bool,
}

/// The result of building one lesson and running all of its tests.
pub enum LessonResult {
    DoesNotCompile(Vec<Diagnostic>),
    /// The time for the whole submission ran out.
    OutOfTime,
    Ran(Vec<TestResult>),
}

impl LessonResult {
    /// How many tests passed, or `None` if the tests did not run.
    pub fn tests_passed(&self) -> Option<usize> {
        let LessonResult::Ran(results) = self else { return None };
        Some(results.iter().filter(|result| result.failure.is_none()).count())
    }

    /// Whether the lesson may have failed only because it uses a name that is not defined. Python
    /// finds that out when the code runs.
    pub fn may_lack_a_helper(&self) -> bool {
        let lacks_a_name = |result: &TestResult| {
            matches!(&result.failure, Some(Failure::Panicked { message, .. })
                if ["NameError", "AttributeError", "ImportError"].iter().any(|kind| message.starts_with(kind)))
        };
        match self {
            LessonResult::Ran(results) => results.iter().any(lacks_a_name),
            LessonResult::DoesNotCompile(_) => true,
            LessonResult::OutOfTime => false,
        }
    }

    /// Keeps everything that the student's code wrote out of their feedback.
    pub fn withhold_output(&mut self) {
        match self {
            LessonResult::Ran(results) => {
                results.iter_mut().for_each(|result| result.is_output_secret = true)
            }
            LessonResult::DoesNotCompile(errors) => errors.iter_mut().for_each(|error| {
                error.summary = "it fails when it is imported".into();
                error.rendered = "Run `tutor check` in your workspace to see the error.".into();
            }),
            LessonResult::OutOfTime => {}
        }
    }

    pub fn all_passed(&self) -> bool {
        matches!(self, LessonResult::Ran(results) if self.tests_passed() == Some(results.len()))
    }
}

/// The time that a submission has left. A test that times out does not use up any of this time.
pub struct TimeBudget {
    left: Duration,
    /// A second budget of the same size. It pays for testing a lesson again with other earlier
    /// lessons, so that a retry does not take time away from the student's later lessons.
    left_for_retries: Duration,
    /// Whether the current work is caused by a retry, and so may use `left_for_retries`.
    pub is_retrying: bool,
    timeouts: u32,
}

impl TimeBudget {
    pub fn new(limit: Duration) -> TimeBudget {
        TimeBudget { left: limit, left_for_retries: limit, is_retrying: false, timeouts: 0 }
    }

    pub fn unlimited() -> TimeBudget {
        TimeBudget::new(Duration::from_secs(u32::MAX.into()))
    }

    /// How long the current work may take.
    pub fn left(&self) -> Duration {
        self.left + self.extra_time()
    }

    pub fn count_timeout(&mut self) {
        self.timeouts += 1;
    }

    pub fn has_had_many_timeouts(&self) -> bool {
        self.timeouts >= PATIENT_TIMEOUTS
    }

    pub fn is_used_up(&self) -> bool {
        self.left.is_zero()
    }

    pub fn can_retry(&self) -> bool {
        !self.left_for_retries.is_zero()
    }

    /// How much of the time for retries the current work may use.
    fn extra_time(&self) -> Duration {
        if self.is_retrying { self.left_for_retries } else { Duration::ZERO }
    }

    pub fn subtract_time_since(&mut self, start: Instant) {
        let spent = start.elapsed();
        let spent_on_retry = spent.min(self.extra_time());
        self.left_for_retries -= spent_on_retry;
        self.left = self.left.saturating_sub(spent - spent_on_retry);
    }
}
