//! Putting a lesson's tests to a student's code: its own, the seeded checks, and the private ones.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tutor::course::{Course, Lesson, Test, private_test};
use tutor::files::Files;

use super::seeded::{self, Answers, Inputs};
use crate::testing::cargo::Diagnostic;
use crate::testing::failure::Failure;
use crate::testing::process;
use crate::testing::stage::Stage;
use crate::testing::suite::{self, TEST_LIMIT};

/// One endless loop in an early lesson can hold up hundreds of tests. So once a submission has had
/// this many time out, the rest get less time. That is still many times what the reference needs.
const FULL_TIMEOUTS: u32 = 3;
const SHORT_LIMIT: Duration = Duration::from_secs(2);

/// The test program that every lesson has.
const OWN: &str = "lesson";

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

/// A submission's time. A test that times out is not charged to it.
pub struct Clock {
    deadline: Instant,
    timeouts: u32,
}

impl Clock {
    pub fn new(limit: Duration) -> Clock {
        Clock { deadline: Instant::now() + limit, timeouts: 0 }
    }

    pub fn is_up(&self) -> bool {
        Instant::now() >= self.deadline
    }
}

pub struct Exam<'a> {
    stage: Stage<'a>,
    /// Where the reference's test programs are kept.
    programs: PathBuf,
    inputs: Inputs,
    /// By the lesson's number.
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
    pub fn set(home: &Path, whole: &'a Course, lessons: &[&Lesson], seed: u64) -> Result<Exam<'a>> {
        eprintln!("Making the seeded checks. `--seed {seed}` repeats them.");
        let (stage, inputs) = (Stage::open(home, whole)?, Inputs { seed, samples: Vec::new() });
        let programs = programs_folder(home, whole)?;
        let mut exam = Exam { stage, programs, inputs, questions: BTreeMap::new() };
        exam.stage.dress(&Files::new(), |_| false)?;
        let binary = exam.build_reference(whole.last(), OWN)?;
        exam.inputs.samples = exam.ask_reference(&binary, whole.last(), &seeded::sampler())?;
        for lesson in lessons {
            let questions = exam.questions_for(lesson)?;
            exam.questions.insert(lesson.number, questions);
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
                    (Kind::Seeded, seeded::checks(course, lesson)),
                ],
                _ => vec![(Kind::Private, tests_in(&binary)?)],
            };
            for (kind, tests) in lists {
                for test in tests {
                    let expected = self.ask_reference(&binary, lesson, &test)?;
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
        let build = self.stage.0.build_tests(lesson, program, None)?.unwrap_or_default();
        let why = build.errors.first().map(|error| error.summary.as_str()).unwrap_or_default();
        let fault = || format!("the reference does not compile with its tests: {why}");
        let draft = kept.with_added_extension("new");
        fs::copy(build.binary.with_context(fault)?, &draft)?;
        fs::rename(draft, &kept)?;
        Ok(kept)
    }

    fn ask_reference(&self, binary: &Path, lesson: &Lesson, test: &Test) -> Result<Answers> {
        match self.run(binary, lesson, test, Instant::now() + TEST_LIMIT)? {
            (None, answers) => Ok(answers),
            _ => bail!(
                "the reference fails the test {} of {}, with the seed {}",
                test.name,
                lesson.package(),
                self.inputs.seed
            ),
        }
    }

    fn run(
        &self,
        binary: &Path,
        lesson: &Lesson,
        test: &Test,
        end: Instant,
    ) -> Result<(Option<Failure>, Answers)> {
        let (mut command, snapshots) = suite::prepare(&self.stage.0, binary, lesson, test)?;
        let folder = self.inputs.give_to(&mut command)?;
        let failure = suite::judge(command, &snapshots, end)?;
        Ok((failure, seeded::answers(folder.path())))
    }

    /// Tests `lesson`, with the `src/` of the `chosen` lessons from `theirs`.
    pub fn sit(
        &self,
        lesson: &Lesson,
        theirs: &Files,
        chosen: impl Fn(&Lesson) -> bool,
        clock: &mut Clock,
    ) -> Result<Sitting> {
        self.stage.dress(theirs, chosen)?;
        let mut verdicts = Vec::new();
        for questions in self.questions[&lesson.number].chunk_by(|a, b| a.program == b.program) {
            let program = &questions[0].program;
            let build = self.stage.0.build_tests(lesson, program, Some(clock.deadline))?;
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
        let limit = if clock.timeouts < FULL_TIMEOUTS { TEST_LIMIT } else { SHORT_LIMIT };
        let (failure, answers) =
            self.run(binary, lesson, &question.test, Instant::now() + limit)?;
        if matches!(failure, Some(Failure::Endless)) {
            clock.timeouts += 1;
            clock.deadline += limit;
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
        anyhow::Ok(process::run_confined(command, Instant::now() + TEST_LIMIT)?.output)
    };
    let (all, ignored) = (list(&[])?, list(&["--ignored"])?);
    let lines = all.lines().filter(|line| !ignored.lines().any(|other| other == *line));
    let test = |name: &str| Test { name: name.into(), checks: Vec::new(), why: String::new() };
    Ok(lines.filter_map(|line| line.strip_suffix(": test")).map(test).collect())
}
