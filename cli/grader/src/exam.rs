//! Putting a lesson's tests to a student's code: its own, the seeded checks, and the private ones.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use failures::{Failure, TIME_LIMIT};
use tutor_core::course::{Course, Lesson, Test};
use tutor_core::files::{self, Files};
use tutor_core::test_file::private_test;
use tutor_core::testing::cargo::Diagnostic;
use tutor_core::testing::process;
use tutor_core::testing::stage::Stage;
use tutor_core::testing::suite::{self, OWN};

use crate::seeded::{self, Answers, Inputs};

/// One endless loop in an early lesson can hold up hundreds of tests. So once a submission has had
/// this many time out, the rest get less time. That is still many times what the reference needs.
const FULL_TIMEOUTS: u32 = 3;
const SHORT_LIMIT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Public,
    Seeded,
    Private,
}

/// One test, and what the reference answers if it is a seeded check.
struct Question {
    kind: Kind,
    program: String,
    test: Test,
    expected: Answers,
}

/// How one test went.
pub struct Verdict {
    pub kind: Kind,
    pub test: Test,
    pub failure: Option<Failure>,
    /// For a seeded check that failed, the call and its inputs.
    pub input: Option<String>,
}

pub enum Sitting {
    DoesNotCompile(Vec<Diagnostic>),
    /// The submission's time ran out.
    OutOfTime,
    Ran(Vec<Verdict>),
}

impl Sitting {
    /// How many tests passed, or `None` if they did not run.
    pub fn tests_passed(&self) -> Option<usize> {
        let Sitting::Ran(verdicts) = self else { return None };
        Some(verdicts.iter().filter(|it| it.failure.is_none()).count())
    }

    pub fn is_passed(&self) -> bool {
        matches!(self, Sitting::Ran(verdicts) if self.tests_passed() == Some(verdicts.len()))
    }
}

/// The time that a submission has left. A test that times out is not charged to it.
pub struct Clock {
    left: Duration,
    /// As much again, for the work that second tries of a lesson cause.
    spare: Duration,
    /// Whether the present work is of that kind.
    pub uses_spare: bool,
    timeouts: u32,
}

impl Clock {
    pub fn new(limit: Duration) -> Clock {
        Clock { left: limit, spare: limit, uses_spare: false, timeouts: 0 }
    }

    pub fn is_up(&self) -> bool {
        self.left.is_zero()
    }

    pub fn has_spare(&self) -> bool {
        !self.spare.is_zero()
    }

    fn usable_spare(&self) -> Duration {
        if self.uses_spare { self.spare } else { Duration::ZERO }
    }

    fn charge(&mut self, start: Instant) {
        let spent = start.elapsed();
        let from_spare = spent.min(self.usable_spare());
        self.spare -= from_spare;
        self.left = self.left.saturating_sub(spent - from_spare);
    }
}

pub struct Exam<'a> {
    stage: Stage<'a>,
    /// Where the reference's test programs are kept.
    programs: PathBuf,
    inputs: Inputs,
    /// By the lesson's place in the course.
    questions: BTreeMap<usize, Vec<Question>>,
}

/// The course with every test in it, for [`Exam::set`].
pub fn with_unseen_tests(course: &Course) -> Result<Course> {
    let mut whole = Course::of(Path::new("the course"), course.files.clone())?;
    whole.files.extend(seeded::files(course)?.into_iter().chain(course.private.clone()));
    Ok(whole)
}

impl<'a> Exam<'a> {
    /// Puts every test of `lessons` to the reference, which must pass, and keeps its answers.
    /// That also keeps the building of the libraries out of any student's time.
    pub fn set(
        home: &Path,
        whole: &'a Course,
        lessons: &[&Lesson],
        seed: u64,
        is_confined: bool,
    ) -> Result<Exam<'a>> {
        eprintln!("Making the seeded checks. `--seed {seed}` repeats them.");
        let stage = Stage::open(home, whole)?.confined(is_confined)?;
        let inputs = Inputs { seed, samples: Vec::new() };
        let programs = programs_folder(home, whole)?;
        let mut exam = Exam { stage, programs, inputs, questions: BTreeMap::new() };
        exam.stage.fill_with(&Files::new(), |_| false)?;
        // If the compiler cannot work in the sandbox, no student must be blamed for it.
        exam.compile_reference(&whole.lessons[0], OWN)?;
        let binary = exam.build_reference(whole.last(), OWN)?;
        exam.inputs.samples = exam.ask_reference(&binary, whole.last(), OWN, &seeded::sampler())?;
        for lesson in lessons {
            let questions = exam.questions_for(lesson)?;
            exam.questions.insert(lesson.order, questions);
        }
        Ok(exam)
    }

    fn questions_for(&self, lesson: &Lesson) -> Result<Vec<Question>> {
        let course = self.stage.0.course;
        let private = course.files_in(&lesson.path("")).filter_map(|(path, _)| private_test(path));
        let mut questions = Vec::new();
        for program in [OWN].into_iter().chain(private.map(|(_, name)| name)) {
            let binary = self.build_reference(lesson, program)?;
            let lists = match program {
                OWN => vec![
                    (Kind::Public, course.tests(lesson)?),
                    (Kind::Seeded, seeded::checks(course, lesson)?),
                ],
                _ => vec![(Kind::Private, tests_in(&binary)?)],
            };
            for (kind, tests) in lists {
                for test in tests {
                    let expected = self.ask_reference(&binary, lesson, program, &test)?;
                    ensure!(
                        kind != Kind::Seeded || !expected.is_empty(),
                        "{} asks nothing",
                        test.name
                    );
                    questions.push(Question { kind, program: program.into(), test, expected });
                }
            }
        }
        Ok(questions)
    }

    /// The program is kept for later runs, since each student's code displaces the reference's.
    fn build_reference(&self, lesson: &Lesson, program: &str) -> Result<PathBuf> {
        let kept = self.programs.join(format!("{}-{program}{EXE_SUFFIX}", lesson.package()));
        if kept.exists() {
            return Ok(kept);
        }
        files::copy_program(&self.compile_reference(lesson, program)?, &kept)?;
        Ok(kept)
    }

    fn compile_reference(&self, lesson: &Lesson, program: &str) -> Result<PathBuf> {
        let build = self.stage.0.build_tests(lesson, program, None)?.unwrap_or_default();
        let why = build.errors.first().map(|error| error.rendered.as_str()).unwrap_or_default();
        let place = self.place();
        build.binary.with_context(|| format!("the reference does not compile{place}:\n{why}"))
    }

    /// For a message about the reference, whose trouble may come from the sandbox.
    fn place(&self) -> &str {
        if self.stage.0.confiner.is_some() { " in the sandbox" } else { "" }
    }

    fn ask_reference(
        &self,
        binary: &Path,
        lesson: &Lesson,
        program: &str,
        test: &Test,
    ) -> Result<Answers> {
        match self.run(binary, lesson, program, test, TIME_LIMIT)? {
            (None, answers) => Ok(answers),
            _ => bail!(
                "the reference fails the test {} of {}{}, with the seed {}",
                test.name,
                lesson.package(),
                self.place(),
                self.inputs.seed
            ),
        }
    }

    fn run(
        &self,
        binary: &Path,
        lesson: &Lesson,
        program: &str,
        test: &Test,
        limit: Duration,
    ) -> Result<(Option<Failure>, Answers)> {
        let (mut command, folder) = suite::prepare(&self.stage.0, binary, lesson, program, test)?;
        self.inputs.give_to(&mut command, folder.path())?;
        let failure = suite::judge(command, &folder, Instant::now() + limit)?;
        Ok((failure, seeded::answers(folder.path())))
    }

    /// Tests `lesson`. Its `src/` is taken from `theirs`, and so is that of the `earlier` lessons.
    pub fn sit(
        &self,
        lesson: &Lesson,
        theirs: &Files,
        earlier: &[&Lesson],
        clock: &mut Clock,
    ) -> Result<Sitting> {
        self.stage.fill_with(theirs, |it| it == lesson || earlier.contains(&it))?;
        let mut verdicts = Vec::new();
        for questions in self.questions[&lesson.order].chunk_by(|a, b| a.program == b.program) {
            let program = &questions[0].program;
            let start = Instant::now();
            let deadline = start + clock.left + clock.usable_spare();
            let build = self.stage.0.build_tests(lesson, program, Some(deadline))?;
            clock.charge(start);
            let Some(build) = build else { return Ok(Sitting::OutOfTime) };
            if build.binary.is_none() && program == OWN {
                return Ok(Sitting::DoesNotCompile(build.errors));
            }
            for question in questions {
                let (failure, input) = match &build.binary {
                    Some(_) if clock.is_up() => return Ok(Sitting::OutOfTime),
                    Some(binary) => self.ask(binary, lesson, question, clock)?,
                    None => (Some(Failure::NotRun), None),
                };
                let Question { kind, test, .. } = question;
                verdicts.push(Verdict { kind: *kind, test: test.clone(), failure, input });
            }
        }
        Ok(Sitting::Ran(verdicts))
    }

    /// How the student's code fails a test, if it does, and on which input.
    fn ask(
        &self,
        binary: &Path,
        lesson: &Lesson,
        question: &Question,
        clock: &mut Clock,
    ) -> Result<(Option<Failure>, Option<String>)> {
        let limit = if clock.timeouts < FULL_TIMEOUTS { TIME_LIMIT } else { SHORT_LIMIT };
        let start = Instant::now();
        let (failure, answers) =
            self.run(binary, lesson, &question.program, &question.test, limit)?;
        match failure {
            Some(Failure::Endless { .. }) => clock.timeouts += 1,
            _ => clock.charge(start),
        }
        let expected = &question.expected;
        let wrong = (0..expected.len()).find(|&index| answers.get(index) != expected.get(index));
        let Some(wrong) = wrong else { return Ok((failure, None)) };
        let (input, expected) = expected[wrong].clone();
        let actual = answers.get(wrong).map(|(_, answer)| answer.clone()).unwrap_or_default();
        // A panic or a loop is the cause only if no wrong answer came before it.
        let differs = Failure::Differs { snapshot: None, note: String::new(), expected, actual };
        let failure = failure.filter(|_| wrong + 1 >= answers.len()).unwrap_or(differs);
        Ok((Some(failure), Some(input)))
    }
}

/// A folder for the programs of just this edition of the course. Any other's are removed.
fn programs_folder(home: &Path, whole: &Course) -> Result<PathBuf> {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&whole.files);
    let all = home.join("target/tutor/reference/programs");
    let folder = all.join(hash.to_string());
    if all.exists() && !folder.exists() {
        fs::remove_dir_all(&all)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// The tests of a private test program, less those that are ignored.
fn tests_in(binary: &Path) -> Result<Vec<Test>> {
    let list = |more: &[&str]| {
        let mut command = Command::new(binary);
        command.args(["--list", "--format=terse"]).args(more);
        anyhow::Ok(process::run_confined(command, Instant::now() + TIME_LIMIT)?.output)
    };
    let (all, ignored) = (list(&[])?, list(&["--ignored"])?);
    let lines = all.lines().filter(|line| !ignored.lines().any(|other| other == *line));
    let test = |name: &str| Test { name: name.into(), checks: Vec::new(), why: String::new() };
    Ok(lines.filter_map(|line| line.strip_suffix(": test")).map(test).collect())
}
