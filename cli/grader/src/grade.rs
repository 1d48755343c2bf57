//! `grade`: from what was handed in to a gradebook. No submission can stop another's grading.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tutor_core::course::{Course, Lesson};
use tutor_core::terminal::say;

use crate::basis::Candidate;
use crate::exam::{self, Exam};
use crate::gradebook::{self, Grade};
use crate::intake::{self, HandIn};
use crate::mark::{Mark, State};
use crate::options::{self, Format, Rules};
use crate::sanitize::printable;
use crate::submission::{Submission, Work};
use crate::weights::Weights;
use crate::{feedback, gradescope, letter, resemblance, sandbox};

pub fn grade(home: &Path, course: &Course, options: &options::Grade) -> Result<()> {
    let rules = &options.rules;
    course.require_whole()?;
    let lessons = rules.assignment.lessons(course)?;
    let weights = Weights::read(course, rules.weights.as_deref())?;
    if let Some(folder) = &options.feedback {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let class = Vec::from_iter(options.submissions.iter().flat_map(|it| intake::read(course, it)));
    ensure!(
        options.format != Format::Gradescope || class.len() == 1,
        "Gradescope's format is for one submission, and these are {}",
        class.len()
    );

    // Short, so that it is easy to type again, and exact in JSON.
    let seed = rules.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    // Setting a lesson takes time, so only those are set that somebody has code for.
    let is_written = |lesson: &&Lesson| {
        let mut all = class.iter().filter_map(|it| it.submission.as_ref().ok());
        all.any(|it| it.work(course, lesson).is_ok_and(|work| work == Work::Own))
    };
    let written = Vec::from_iter(lessons.iter().copied().filter(is_written));
    let whole = (!written.is_empty()).then(|| exam::with_unseen_tests(course)).transpose()?;
    let set = |whole| Exam::set(home, whole, &written, seed, sandbox::is_used(&rules.confinement)?);
    let exam = whole.as_ref().map(set).transpose()?;

    let marker = Marker { course, lessons: &lessons, rules, weights: &weights, exam };
    let resemblances = resemblance::notes(course, &lessons, &class)?;
    let grade = |(hand_in, resembles)| marker.grade(hand_in, resembles);
    let grades = Vec::from_iter(class.into_iter().zip(resemblances).map(grade));
    let text = match options.format {
        Format::Table => gradebook::table(&grades),
        Format::Csv => gradebook::csv(&grades)?,
        Format::Json => format!("{:#}", gradebook::json(&grades, seed)),
        Format::Gradescope => format!("{:#}", gradescope::results(&grades[0], seed)),
    };
    // The feedback goes first, since a closed pipe ends the program. Its failure loses no grades.
    let written = options.feedback.iter().try_for_each(|it| letter::write(it, &grades));
    say!("{}", text.trim_end());
    written
}

struct Marker<'a> {
    course: &'a Course,
    lessons: &'a [&'a Lesson],
    rules: &'a Rules,
    weights: &'a Weights,
    /// There is none if nobody has code to run.
    exam: Option<Exam<'a>>,
}

impl<'a> Marker<'a> {
    fn grade(&self, hand_in: HandIn, resembles: Vec<String>) -> Grade<'a> {
        let HandIn { label, student, submission } = hand_in;
        eprintln!("Grading {}", printable(&label));
        let ungraded = |&lesson| Mark::zero(lesson, self.weights, State::NotGraded, "");
        let marks = self.lessons.iter().map(ungraded).collect();
        let (edited, warnings) = Default::default();
        let mut grade = Grade { label, student, marks, edited, warnings, resembles, error: None };
        let marks = submission.and_then(|submission| {
            grade.edited.clone_from(&submission.edited);
            grade.warnings.clone_from(&submission.warnings);
            self.marks(&submission)
        });
        match marks {
            Ok(marks) => grade.marks = marks,
            Err(error) => grade.error = Some(format!("{error:#}")),
        }
        grade
    }

    fn marks(&self, submission: &Submission) -> Result<Vec<Mark<'a>>> {
        let Marker { course, rules, weights, .. } = self;
        let new = |exam| Candidate::new(course, exam, submission, rules);
        let mut candidate = self.exam.as_ref().map(new).transpose()?;
        let mut marks = Vec::new();
        for &lesson in self.lessons {
            let zero = |state, why: &str| Mark::zero(lesson, weights, state, why);
            marks.push(match (submission.work(course, lesson)?, &mut candidate) {
                (Work::Missing, _) => {
                    let missing = format!("{} is missing", lesson.source_path());
                    Mark { detail: Some(missing.clone()), ..zero(State::NotStarted, &missing) }
                }
                (Work::Starter, _) => zero(State::NotStarted, "It is not started."),
                (Work::Borrowed, _) => zero(State::Skipped, "It is borrowed from the reference."),
                (Work::Own, Some(candidate)) if !candidate.clock.is_up() => {
                    let (sitting, basis) = candidate.sit(lesson)?;
                    Mark::of(course, lesson, weights, sitting).on(&basis)
                }
                (Work::Own, _) => zero(State::NotGraded, feedback::OUT_OF_TIME),
            });
        }
        Ok(marks)
    }
}
