//! Choosing which earlier lessons each of a student's lessons is tested with.
//!
//! Every lesson uses the code of the lessons before it. Suppose that a student's lesson 3 fails.
//! Their lesson 4 is then tested with their own lessons 1 and 2, and with the reference's lesson 3.
//! So a mistake costs points only in the lesson that contains it.

use anyhow::Result;
use tutor_core::course::{Course, Lesson};
use tutor_core::files;
use tutor_core::testing::cargo::Diagnostic;
use tutor_core::testing::scratch_copy::first_to_fail;

use crate::options::GradingRules;
use crate::results::{LessonResult, LessonRunner, TimeBudget};
use crate::submission::{Submission, Work};

/// How the student's earlier lessons affected the testing of a lesson.
pub enum EarlierLessons<'a> {
    /// These lessons fail, so the reference replaced them. This is the usual case, and the list may
    /// be empty.
    Replaced(Vec<&'a Lesson>),
    /// The lesson calls helpers that the student added to earlier lessons. So the student's code
    /// was used for these lessons, although it may have bugs.
    KeptForHelpers(Vec<&'a Lesson>),
    /// The lesson calls a helper in this lesson, which does not compile.
    BlockedBy(&'a Lesson),
    /// This lesson passes its own tests, but has a bug that makes the later lesson fail. So the
    /// later lesson was tested with the reference.
    HiddenBugIn(&'a Lesson),
}

/// Tests one student's lessons in order, and remembers the results so far.
pub struct SubmissionTester<'a> {
    course: &'a Course,
    runner: &'a dyn LessonRunner,
    submission: &'a Submission,
    isolate: bool,
    pub time: TimeBudget,
    /// The lessons that pass, and that need no helper from a lesson that fails. Later lessons are
    /// tested with the student's code for these.
    passing: Vec<&'a Lesson>,
    failing: Vec<&'a Lesson>,
    /// The lessons that compile as far as we know. A later lesson may call helpers in them.
    compiling: Vec<&'a Lesson>,
    not_compiling: Vec<&'a Lesson>,
}

impl<'a> SubmissionTester<'a> {
    pub fn new(
        course: &'a Course,
        runner: &'a dyn LessonRunner,
        submission: &'a Submission,
        rules: &GradingRules,
    ) -> Result<SubmissionTester<'a>> {
        // Lessons that will not be tested are assumed to compile, until a build shows otherwise.
        let mut compiling = Vec::new();
        for lesson in course.all() {
            let is_before_assignment = lesson.order < rules.assignment.first();
            let work = submission.work(course, lesson)?;
            if work == Work::Skipped || work == Work::Own && is_before_assignment {
                compiling.push(lesson);
            }
        }
        Ok(SubmissionTester {
            course,
            runner,
            submission,
            isolate: rules.isolate,
            time: rules.time_budget(),
            passing: Vec::new(),
            failing: Vec::new(),
            compiling,
            not_compiling: Vec::new(),
        })
    }

    /// Tests the student's next lesson. The lessons must be tested in the order of the course.
    pub fn test(&mut self, lesson: &'a Lesson) -> Result<(LessonResult, EarlierLessons<'a>)> {
        let mut passing = self.before(lesson, &self.passing);
        // If the previous lesson was retried, this run must build the earlier lessons again. The
        // retry caused that work, so `is_retrying` is cleared only afterwards.
        let mut result =
            self.runner.test_lesson(lesson, &self.submission.files, &passing, &mut self.time)?;
        self.time.is_retrying = false;
        // A lesson that passed may need a helper from a lesson that has been replaced since then.
        for removed in self.remove_lessons_with_errors(lesson, &mut passing, &mut result)? {
            self.passing.retain(|&other| other != removed);
        }
        let failing = if self.isolate { Vec::new() } else { self.before(lesson, &self.failing) };
        let mut earlier = EarlierLessons::Replaced(failing);

        if result.may_lack_a_helper() {
            earlier = self.retry_with_helpers(lesson, &passing, &mut result)?.unwrap_or(earlier);
        }
        if !result.all_passed() && matches!(earlier, EarlierLessons::Replaced(_)) {
            earlier = self.look_for_hidden_bug(lesson, &passing, &mut result)?.unwrap_or(earlier);
        }
        self.record(lesson, &result, &earlier);
        Ok((result, earlier))
    }

    /// A lesson may fail only because the reference lacks a helper that the student
    /// added. So this tests the lesson again, with more of the student's own earlier lessons.
    fn retry_with_helpers(
        &mut self,
        lesson: &Lesson,
        passing: &[&Lesson],
        result: &mut LessonResult,
    ) -> Result<Option<EarlierLessons<'a>>> {
        let mut own = self.before(lesson, &self.compiling);
        if own.len() > passing.len() {
            let mut with_own = self.retry(lesson, &own)?;
            for removed in self.remove_lessons_with_errors(lesson, &mut own, &mut with_own)? {
                self.compiling.retain(|&other| other != removed);
                self.not_compiling.push(removed);
            }
            let is_worse = with_own.tests_passed() < result.tests_passed();
            if !is_worse && !matches!(with_own, LessonResult::OutOfTime) {
                *result = with_own;
            }
        }
        if let LessonResult::DoesNotCompile(errors) = result {
            let blocker = self.lesson_with_missing_helper(lesson, errors);
            return Ok(blocker.map(EarlierLessons::BlockedBy));
        }
        // The lessons that were just added may have bugs. Try the reference in place of each one,
        // and keep that change unless it makes the result worse.
        let added: Vec<_> = own.iter().copied().filter(|other| !passing.contains(other)).collect();
        for suspect in added.into_iter().rev() {
            if result.all_passed() {
                break;
            }
            let fewer: Vec<_> = own.iter().copied().filter(|&other| other != suspect).collect();
            let with_fewer = self.retry(lesson, &fewer)?;
            if with_fewer.tests_passed() >= result.tests_passed() {
                (*result, own) = (with_fewer, fewer);
            }
        }
        own.retain(|other| !passing.contains(other));
        Ok((!own.is_empty()).then_some(EarlierLessons::KeptForHelpers(own)))
    }

    /// Finds out whether a lesson fails because of a bug that an earlier lesson's tests missed.
    fn look_for_hidden_bug(
        &mut self,
        lesson: &Lesson,
        passing: &[&'a Lesson],
        result: &mut LessonResult,
    ) -> Result<Option<EarlierLessons<'a>>> {
        if passing.is_empty() || matches!(result, LessonResult::OutOfTime) {
            return Ok(None);
        }
        let with_reference = self.retry(lesson, &[])?;
        let best = with_reference.tests_passed();
        // The first run is repeated, because a test that fails only sometimes must not put the
        // blame on an earlier lesson.
        if best <= result.tests_passed() || self.retry(lesson, passing)?.tests_passed() >= best {
            return Ok(None);
        }
        let is_good = |count| Ok(self.retry(lesson, &passing[..count])?.tests_passed() >= best);
        let buggy = passing[first_to_fail(passing.len(), is_good)?];
        *result = with_reference;
        if !self.time.can_retry() {
            // The search ran out of time, so it may have found the wrong lesson.
            return Ok(None);
        }
        self.passing.retain(|&other| other != buggy);
        self.failing.push(buggy);
        Ok(Some(EarlierLessons::HiddenBugIn(buggy)))
    }

    /// As long as the first compile error is in one of the lessons in `own`, removes that lesson
    /// from `own` and tests again. Returns the lessons that were removed.
    fn remove_lessons_with_errors(
        &mut self,
        lesson: &Lesson,
        own: &mut Vec<&'a Lesson>,
        result: &mut LessonResult,
    ) -> Result<Vec<&'a Lesson>> {
        let mut removed = Vec::new();
        while let LessonResult::DoesNotCompile(errors) = result
            && let Some(error) = errors.first()
            && let Some(index) = own.iter().position(|earlier| error.is_in(earlier))
        {
            removed.push(own.remove(index));
            *result = self.retry(lesson, own)?;
        }
        Ok(removed)
    }

    /// Tests `lesson` again, with the student's code for the earlier lessons in `own`.
    fn retry(&mut self, lesson: &Lesson, own: &[&Lesson]) -> Result<LessonResult> {
        if !self.time.can_retry() {
            return Ok(LessonResult::OutOfTime);
        }
        self.time.is_retrying = true;
        self.runner.test_lesson(lesson, &self.submission.files, own, &mut self.time)
    }

    fn record(&mut self, lesson: &'a Lesson, result: &LessonResult, earlier: &EarlierLessons) {
        match result {
            LessonResult::Ran(_) => self.compiling.push(lesson),
            _ => self.not_compiling.push(lesson),
        }
        if !result.all_passed() {
            self.failing.push(lesson);
        } else if !self.isolate && !matches!(earlier, EarlierLessons::KeptForHelpers(_)) {
            self.passing.push(lesson);
        }
    }

    /// The lessons in `list` that `lesson` depends on, in the order of the course.
    fn before(&self, lesson: &Lesson, list: &[&Lesson]) -> Vec<&'a Lesson> {
        let mut earlier = self.course.lessons_up_to(lesson);
        earlier.retain(|other| *other != lesson && list.contains(other));
        earlier
    }

    /// Suppose that the first error is "cannot find function `nine`". This looks for an earlier
    /// lesson that does not compile, and to which the student added a definition of `nine`.
    fn lesson_with_missing_helper(
        &self,
        lesson: &Lesson,
        errors: &[Diagnostic],
    ) -> Option<&'a Lesson> {
        let name = errors.first()?.summary.split('`').nth(1)?.rsplit("::").next()?;
        let defines = |files: &files::Files, owner: &Lesson| {
            let mut source = files.iter().filter(|(path, _)| path.starts_with(&owner.path("src/")));
            source.any(|(_, content)| has_definition(&files::text(content), name))
        };
        self.before(lesson, &self.not_compiling).into_iter().find(|earlier| {
            defines(&self.submission.files, earlier) && !defines(&self.course.files, earlier)
        })
    }
}

/// Whether `source` defines `name`. This looks for a keyword followed by the name, and does not
/// parse the source, because the source may have a syntax error.
fn has_definition(source: &str, name: &str) -> bool {
    const KEYWORDS: [&str; 7] = ["fn", "const", "static", "struct", "enum", "trait", "type"];
    let words = source.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.windows(2).any(|pair| KEYWORDS.contains(&pair[0]) && pair[1] == name)
}
