//! The command `grade`, which reads the submissions, tests them, and prints a gradebook.
//!
//! An error in one submission is reported in that submission's row. The others are still graded.

use std::path::Path;

use anyhow::{Result, ensure};
use tutor_core::course::Lesson;
use tutor_core::language::{Language, SETTINGS, Settings};
use tutor_core::terminal::{printable, say};

use crate::earlier_lessons::SubmissionTester;
use crate::gradebook::{self, Grade};
use crate::late::{self, Lateness};
use crate::lesson_grade::{LessonGrade, State};
use crate::options::{Format, GradeOptions, GradingRules};
use crate::program_runner::ProgramRunner;
use crate::results::{LessonResult, LessonRunner};
use crate::sites::{Export, matching};
use crate::submission::{Courses, Submission, Work};
use crate::test_runner::{self, TestRunner};
use crate::uploads::{self, Upload};
use crate::weights::Weights;
use crate::{class_summary, feedback, gradescope, outputs, sandbox, seeded, similarity};

pub fn grade(root: &Path, courses: &Courses, options: &GradeOptions) -> Result<()> {
    let (course, rules) = (&courses.rust, &options.rules);
    course.require_full_course()?;
    let lessons = rules.assignment.lessons(course)?;
    let weights = Weights::read(course, rules.weights.as_deref())?;
    outputs::prepare(options)?;
    let read_export = |path| Export::read(path, options.site.column.as_deref());
    let export = options.site.gradebook.as_deref().map(read_export).transpose()?;
    let uploads = read_uploads(courses, options, export.as_ref())?;
    let lateness = late::of_uploads(&options.late, &uploads)?;
    ensure!(
        options.format != Format::Gradescope || uploads.len() == 1,
        "`--format gradescope` needs exactly one submission, but there are {}",
        uploads.len()
    );

    let seed = rules.seed.unwrap_or_else(seeded::new_seed);
    let written = |languages: &[Language]| written_lessons(courses, &lessons, &uploads, languages);
    let (in_rust, in_others) =
        (written(&[Language::Rust]), written(&[Language::Python, Language::Other]));
    if !in_rust.is_empty() || !in_others.is_empty() {
        eprintln!("Making the seeded checks. To get the same checks again, use `--seed {seed}`.");
    }
    let programs = (!in_others.is_empty())
        .then(|| ProgramRunner::new(root, (course, &courses.python), &in_others, seed, rules))
        .transpose()?;
    if let Some(programs) = &programs {
        programs.check_python_reference(&written(&[Language::Python]))?;
        let submissions = uploads.iter().filter_map(|upload| upload.submission.as_ref().ok());
        if submissions.flat_map(|work| work.files.keys()).any(|path| path.ends_with(".java")) {
            programs.check_java()?;
        }
    }
    let with_all_tests =
        (!in_rust.is_empty()).then(|| test_runner::with_unseen_tests(course)).transpose()?;
    let new_runner = |course| {
        let use_sandbox = sandbox::is_used(&rules.sandbox)?;
        TestRunner::new(root, course, &in_rust, seed, rules.time_factor(), use_sandbox)
    };
    let rust = with_all_tests.as_ref().map(new_runner).transpose()?;

    let grader = Grader { courses, lessons: &lessons, rules, weights: &weights, rust, programs };
    let similarity_notes = similarity::notes(courses, &lessons, &uploads)?;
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

/// The lessons that some student has written in one of these languages. Preparing a lesson's tests
/// takes time, so we skip all the others.
fn written_lessons<'a>(
    courses: &Courses,
    lessons: &[&'a Lesson],
    uploads: &[Upload],
    languages: &[Language],
) -> Vec<&'a Lesson> {
    let is_written = |lesson: &&Lesson| {
        let submissions = uploads.iter().filter_map(|upload| upload.submission.as_ref().ok());
        submissions.filter(|submission| languages.contains(&submission.language)).any(
            |submission| {
                let lesson = courses.translate(lesson, submission.language);
                matches!(submission.work(courses.of(submission.language), lesson), Ok(Work::Own))
            },
        )
    };
    lessons.iter().copied().filter(is_written).collect()
}

/// Reads every submission. With an exported gradebook, each of its students gets an upload.
fn read_uploads(
    courses: &Courses,
    options: &GradeOptions,
    export: Option<&Export>,
) -> Result<Vec<Upload>> {
    let paths = options.submissions.iter();
    let Some(export) = export else {
        return Ok(paths.flat_map(|path| uploads::read(courses, path)).collect());
    };
    let class: Vec<_> = export.members.iter().map(|member| member.student.clone()).collect();
    let mut uploads = Vec::new();
    for path in paths {
        uploads.extend(uploads::read_for_class(courses, path, &class)?);
    }
    matching::match_uploads(export, &mut uploads)?;
    Ok(uploads)
}

struct Grader<'a> {
    courses: &'a Courses,
    lessons: &'a [&'a Lesson],
    rules: &'a GradingRules,
    weights: &'a Weights,
    /// This is `None` if no submission has any Rust code to run.
    rust: Option<TestRunner<'a>>,
    /// This is `None` if no submission has any code in another language to run.
    programs: Option<ProgramRunner<'a>>,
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
        let language =
            submission.as_ref().ok().filter(|_| author.has_handed_in).map(|work| work.language);
        let mut grade =
            Grade { author, language, lateness, lessons, edited, warnings, resembles, error: None };
        if !grade.author.has_handed_in {
            return grade;
        }
        eprintln!("Grading {}", printable(&grade.author.label));
        let graded = submission.and_then(|submission| {
            grade.edited.clone_from(&submission.edited);
            grade.warnings.clone_from(&submission.warnings);
            match submission.language {
                Language::Other => self.grade_program(&submission),
                _ => self.grade_lessons(&submission),
            }
        });
        match graded {
            Ok(lessons) => grade.lessons = lessons,
            Err(error) => grade.error = Some(format!("{error:#}")),
        }
        grade
    }

    fn grade_lessons(&self, submission: &Submission) -> Result<Vec<LessonGrade<'a>>> {
        let (Grader { rules, weights, .. }, course) = (self, self.courses.of(submission.language));
        let runner = match submission.language {
            Language::Rust => self.rust.as_ref().map(|runner| runner as &dyn LessonRunner),
            _ => self.programs.as_ref().map(|runner| runner as &dyn LessonRunner),
        };
        let new_tester = |runner| SubmissionTester::new(course, runner, submission, rules);
        let mut tester = runner.map(new_tester).transpose()?;
        let mut grades = Vec::new();
        for lesson in self.lessons {
            let lesson = self.courses.translate(lesson, submission.language);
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

    /// Grades a program that the student has designed. It is all one piece, so the reference cannot
    /// replace a lesson that fails.
    fn grade_program(&self, submission: &Submission) -> Result<Vec<LessonGrade<'a>>> {
        let (course, weights) = (self.courses.of(Language::Other), self.weights);
        let settings = Settings::parse(submission.files.get(SETTINGS).map_or(&[], Vec::as_slice))?;
        let built = self.programs.as_ref().map(|runner| runner.build(&submission.files, &settings));
        let (built, time) = (built.transpose()?, &mut self.rules.time_budget());
        let mut grades = Vec::new();
        for lesson in self.lessons {
            let lesson = self.courses.translate(lesson, Language::Other);
            let result = match self
                .programs
                .as_ref()
                .zip(built.as_ref())
                .filter(|_| lesson.track().is_none())
            {
                Some((runner, Ok(built))) => runner.test(&built.program, lesson, time)?,
                Some((_, Err(error))) => LessonResult::DoesNotCompile(vec![error.clone()]),
                None => {
                    grades.push(LessonGrade::zero(
                        lesson,
                        weights,
                        State::NotStarted,
                        feedback::ONLY_IN_RUST,
                    ));
                    continue;
                }
            };
            grades.push(LessonGrade::from_result(course, lesson, weights, result));
        }
        Ok(grades)
    }
}
