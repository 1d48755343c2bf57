//! The command `grade`, which reads the submissions, tests them, and prints a gradebook.
//!
//! An error in one submission is reported in that submission's row. The others are still graded.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::{Result, ensure};
use tutor_core::course::{Course, Lesson};
use tutor_core::terminal::say;

use crate::earlier_lessons::SubmissionTester;
use crate::gradebook::{self, Grade};
use crate::late::{self, Lateness};
use crate::lesson_grade::{LessonGrade, State};
use crate::options::{Format, GradeOptions, GradingRules};
use crate::sanitize::printable;
use crate::sites::{Export, matching};
use crate::submission::{Submission, Work};
use crate::test_runner::{self, TestRunner};
use crate::uploads::{self, Upload};
use crate::weights::Weights;
use crate::{class_summary, feedback, gradescope, outputs, sandbox, similarity};

pub fn grade(root: &Path, course: &Course, options: &GradeOptions) -> Result<()> {
    let rules = &options.rules;
    course.require_full_course()?;
    let lessons = rules.assignment.lessons(course)?;
    let weights = Weights::read(course, rules.weights.as_deref())?;
    outputs::prepare(options)?;
    let read_export = |path| Export::read(path, options.site.column.as_deref());
    let export = options.site.gradebook.as_deref().map(read_export).transpose()?;
    let uploads = read_uploads(course, options, export.as_ref())?;
    let lateness = late::of_uploads(&options.late, &uploads)?;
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
    let time_factor = rules.time_factor.unwrap_or(1);
    let new_runner = |course| {
        TestRunner::new(
            root,
            course,
            &written,
            seed,
            time_factor,
            sandbox::is_used(&rules.sandbox)?,
        )
    };
    let runner = with_all_tests.as_ref().map(new_runner).transpose()?;

    let grader = Grader { course, lessons: &lessons, rules, weights: &weights, runner };
    let similarity_notes = similarity::notes(course, &lessons, &uploads)?;
    let grade = |((upload, lateness), resembles)| grader.grade(upload, lateness, resembles);
    let grades: Vec<Grade> =
        uploads.into_iter().zip(lateness).zip(similarity_notes).map(grade).collect();
    let text = match options.format {
        Format::Table => gradebook::table(&grades),
        Format::Csv => gradebook::csv(&grades)?,
        Format::Json => format!("{:#}", gradebook::json(&grades, seed)),
        Format::Gradescope => format!("{:#}", gradescope::results(&grades[0], seed)),
    };
    let mut report = match options.format {
        Format::Gradescope => {
            format!("\nNotes:\n{}\n", gradescope::notes(&grades[0], seed).join("\n"))
        }
        _ => class_summary::summary(&grades),
    };
    // Write the files before printing, because printing to a closed pipe ends the program.
    // If a file cannot be written, the grades are still printed before that is reported.
    let saved = outputs::write(options, export.as_ref(), &grades, &mut report);
    say!("{}", text.trim_end());
    eprint!("{report}");
    saved
}

/// Reads every submission. With an exported gradebook, each of its students gets an upload.
fn read_uploads(
    course: &Course,
    options: &GradeOptions,
    export: Option<&Export>,
) -> Result<Vec<Upload>> {
    let paths = options.submissions.iter();
    let Some(export) = export else {
        return Ok(paths.flat_map(|path| uploads::read(course, path)).collect());
    };
    let class: Vec<_> = export.members.iter().map(|member| member.student.clone()).collect();
    let mut uploads = Vec::new();
    for path in paths {
        uploads.extend(uploads::read_for_class(course, path, &class)?);
    }
    matching::match_uploads(export, &mut uploads)?;
    Ok(uploads)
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
    fn grade(
        &self,
        upload: Upload,
        lateness: Option<Lateness>,
        resembles: Vec<String>,
    ) -> Grade<'a> {
        let Upload { author, submission } = upload;
        let state = if author.has_handed_in { State::NotGraded } else { State::NotStarted };
        let zero = |&lesson| LessonGrade::zero(lesson, self.weights, state, "");
        let lessons = self.lessons.iter().map(zero).collect();
        let (edited, warnings) = Default::default();
        let mut grade =
            Grade { author, lateness, lessons, edited, warnings, resembles, error: None };
        if !grade.author.has_handed_in {
            return grade;
        }
        eprintln!("Grading {}", printable(&grade.author.label));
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
