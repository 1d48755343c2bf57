//! The command `grade`, which reads the submissions, tests them, and prints a gradebook.
//!
//! An error in one submission is reported in that submission's row. The others are still graded.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tutor_core::course::{Course, Lesson};
use tutor_core::terminal::say;

use crate::earlier_lessons::SubmissionTester;
use crate::gradebook::{self, Grade};
use crate::lesson_grade::{LessonGrade, State};
use crate::options::{Format, GradeOptions, GradingRules};
use crate::sanitize::printable;
use crate::submission::{Submission, Work};
use crate::test_runner::{self, TestRunner};
use crate::uploads::{self, Upload};
use crate::weights::Weights;
use crate::{feedback, feedback_file, gradescope, sandbox, similarity};

pub fn grade(root: &Path, course: &Course, options: &GradeOptions) -> Result<()> {
    let rules = &options.rules;
    course.require_full_course()?;
    let lessons = rules.assignment.lessons(course)?;
    let weights = Weights::read(course, rules.weights.as_deref())?;
    if let Some(folder) = &options.feedback {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let uploads: Vec<Upload> =
        options.submissions.iter().flat_map(|path| uploads::read(course, path)).collect();
    ensure!(
        options.format != Format::Gradescope || uploads.len() == 1,
        "`--format gradescope` needs exactly one submission, but there are {}",
        uploads.len()
    );

    // A new seed has at most nine digits, so that it is easy to type, and so that a program that
    // reads JSON numbers as floats gets it exactly.
    let seed = rules.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    // Preparing a lesson's tests takes time, so skip the lessons that no student has written.
    let is_written = |lesson: &&Lesson| {
        let mut submissions = uploads.iter().filter_map(|upload| upload.submission.as_ref().ok());
        submissions.any(|submission| matches!(submission.work(course, lesson), Ok(Work::Own)))
    };
    let written: Vec<&Lesson> = lessons.iter().copied().filter(is_written).collect();
    let with_all_tests =
        (!written.is_empty()).then(|| test_runner::with_unseen_tests(course)).transpose()?;
    let new_runner =
        |course| TestRunner::new(root, course, &written, seed, sandbox::is_used(&rules.sandbox)?);
    let runner = with_all_tests.as_ref().map(new_runner).transpose()?;

    let grader = Grader { course, lessons: &lessons, rules, weights: &weights, runner };
    let similarity_notes = similarity::notes(course, &lessons, &uploads)?;
    let grade = |(upload, resembles)| grader.grade(upload, resembles);
    let grades: Vec<Grade> = uploads.into_iter().zip(similarity_notes).map(grade).collect();
    let text = match options.format {
        Format::Table => gradebook::table(&grades),
        Format::Csv => gradebook::csv(&grades)?,
        Format::Json => format!("{:#}", gradebook::json(&grades, seed)),
        Format::Gradescope => format!("{:#}", gradescope::results(&grades[0], seed)),
    };
    // Write the feedback before printing, because printing to a closed pipe ends the program.
    // If the feedback cannot be written, the grades are still printed before that is reported.
    let saved =
        options.feedback.iter().try_for_each(|folder| feedback_file::write(folder, &grades));
    say!("{}", text.trim_end());
    saved
}

struct Grader<'a> {
    course: &'a Course,
    lessons: &'a [&'a Lesson],
    rules: &'a GradingRules,
    weights: &'a Weights,
    /// This is `None` if no submission has any code to run.
    runner: Option<TestRunner<'a>>,
}

impl<'a> Grader<'a> {
    fn grade(&self, upload: Upload, resembles: Vec<String>) -> Grade<'a> {
        let Upload { label, student, submission } = upload;
        eprintln!("Grading {}", printable(&label));
        let not_graded = |&lesson| LessonGrade::zero(lesson, self.weights, State::NotGraded, "");
        let lessons = self.lessons.iter().map(not_graded).collect();
        let (edited, warnings) = Default::default();
        let mut grade = Grade { label, student, lessons, edited, warnings, resembles, error: None };
        let graded = submission.and_then(|submission| {
            grade.edited.clone_from(&submission.edited);
            grade.warnings.clone_from(&submission.warnings);
            self.grade_lessons(&submission)
        });
        match graded {
            Ok(lessons) => grade.lessons = lessons,
            Err(error) => grade.error = Some(format!("{error:#}")),
        }
        grade
    }

    fn grade_lessons(&self, submission: &Submission) -> Result<Vec<LessonGrade<'a>>> {
        let Grader { course, rules, weights, .. } = self;
        let new_tester = |runner| SubmissionTester::new(course, runner, submission, rules);
        let mut tester = self.runner.as_ref().map(new_tester).transpose()?;
        let mut grades = Vec::new();
        for &lesson in self.lessons {
            let zero = |state, why: &str| LessonGrade::zero(lesson, weights, state, why);
            grades.push(match (submission.work(course, lesson)?, &mut tester) {
                (Work::Missing, _) => {
                    let missing = format!("{} is missing", lesson.source_path());
                    let detail = Some(missing.clone());
                    LessonGrade { detail, ..zero(State::NotStarted, &missing) }
                }
                (Work::Starter, _) => zero(State::NotStarted, feedback::NOT_STARTED),
                (Work::Skipped, _) => zero(State::Skipped, feedback::SKIPPED),
                (Work::Own, Some(tester)) if !tester.time.is_used_up() => {
                    let (result, earlier) = tester.test(lesson)?;
                    LessonGrade::from_result(course, lesson, weights, result).tested_with(&earlier)
                }
                (Work::Own, _) => zero(State::NotGraded, feedback::OUT_OF_TIME),
            });
        }
        Ok(grades)
    }
}
