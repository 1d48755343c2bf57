//! Running a lesson's tests on a student's Rust code.
//!
//! Every test first runs on the reference solution. That proves that the test can pass, and it
//! records the right answers to the seeded checks.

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
use tutor_core::testing::process;
use tutor_core::testing::scratch_copy::ScratchCopy;
use tutor_core::testing::suite::{self, LESSON_TESTS};

use crate::results::{LessonResult, LessonRunner, TestKind, TestResult, TimeBudget};
use crate::score::Count;
use crate::seeded::{self, Answers, Inputs};

/// The limit for each test, after many tests of a submission have timed out. This is still many
/// times longer than the reference needs.
const SHORT_TIME_LIMIT: Duration = Duration::from_secs(2);

/// What a seeded check does when one of its calls panics.
#[derive(Clone, Copy, PartialEq)]
enum OnPanic {
    Stop,
    Continue,
}

struct TestCase {
    kind: TestKind,
    /// The name of the test program that contains the test.
    program: String,
    test: Test,
    /// The reference's answers. Only a seeded check has any.
    expected: Answers,
}

impl TestCase {
    fn all_or_nothing(&self, failure: Option<Failure>) -> TestResult {
        let credit = Count::all_or_nothing(failure.is_none());
        TestResult {
            kind: self.kind,
            test: self.test.clone(),
            failure,
            input: None,
            credit,
            is_output_secret: false,
        }
    }
}

/// Runs the tests. One runner serves the whole class.
pub struct TestRunner<'a> {
    scratch: ScratchCopy<'a>,
    /// The folder in which the reference's test programs are cached.
    program_cache: PathBuf,
    inputs: Inputs,
    /// Every time limit is multiplied by this.
    time_factor: u32,
    /// The tests of each lesson. The key is the lesson's `order`.
    cases: BTreeMap<usize, Vec<TestCase>>,
}

/// A copy of the course that also has the seeded checks and the private tests among its files.
/// [`TestRunner::new`] needs such a copy.
pub fn with_unseen_tests(course: &Course) -> Result<Course> {
    let mut copy = Course::from_files(Path::new("the course"), course.files.clone())?;
    copy.files.extend(seeded::files(course)?.into_iter().chain(course.private.clone()));
    Ok(copy)
}

impl<'a> TestRunner<'a> {
    /// Runs every test of `lessons` on the reference, which must pass, and records its answers.
    /// This also builds the libraries, so that no student's time is spent on building them.
    pub fn new(
        root: &Path,
        course: &'a Course,
        lessons: &[&Lesson],
        seed: u64,
        time_factor: u32,
        use_sandbox: bool,
    ) -> Result<TestRunner<'a>> {
        let scratch = ScratchCopy::open(root, course)?.with_sandbox(use_sandbox)?;
        let inputs = Inputs { seed, samples: Vec::new() };
        let program_cache = open_program_cache(root, course)?;
        let mut runner =
            TestRunner { scratch, program_cache, inputs, time_factor, cases: BTreeMap::new() };
        runner.scratch.fill_with(&Files::new(), |_| false)?;
        // If the compiler cannot work in the sandbox, stop here. Otherwise it would look as if no
        // student's code compiled.
        runner.compile_reference(&course.lessons[0], LESSON_TESTS)?;
        let binary = runner.reference_program(course.last(), LESSON_TESTS)?;
        runner.inputs.samples = runner.run_on_reference(
            &binary,
            course.last(),
            LESSON_TESTS,
            &seeded::sample_maker(),
        )?;
        for lesson in lessons {
            let cases = runner.cases_of(lesson)?;
            runner.cases.insert(lesson.order, cases);
        }
        Ok(runner)
    }

    fn cases_of(&self, lesson: &Lesson) -> Result<Vec<TestCase>> {
        let course = self.scratch.builder.course;
        let private = course.files_in(&lesson.path("")).filter_map(|(path, _)| private_test(path));
        let mut cases = Vec::new();
        for program in [LESSON_TESTS].into_iter().chain(private.map(|(_, name)| name)) {
            let binary = self.reference_program(lesson, program)?;
            let tests_by_kind = match program {
                LESSON_TESTS => vec![
                    (TestKind::Public, course.tests(lesson)?),
                    (TestKind::Seeded, seeded::checks(course, lesson)?),
                ],
                _ => vec![(TestKind::Private, list_tests(&binary)?)],
            };
            for (kind, tests) in tests_by_kind {
                for test in tests {
                    let expected = self.run_on_reference(&binary, lesson, program, &test)?;
                    ensure!(
                        kind != TestKind::Seeded || !expected.is_empty(),
                        "the seeded check {} never calls `ask!`",
                        test.name
                    );
                    cases.push(TestCase { kind, program: program.into(), test, expected });
                }
            }
        }
        Ok(cases)
    }

    /// The path of a test program that is built from the reference. It is cached for later runs,
    /// because building a student's code replaces cargo's own copy.
    fn reference_program(&self, lesson: &Lesson, program: &str) -> Result<PathBuf> {
        let cached = self.program_cache.join(format!("{}-{program}{EXE_SUFFIX}", lesson.package()));
        if cached.exists() {
            return Ok(cached);
        }
        files::copy_program(&self.compile_reference(lesson, program)?, &cached)?;
        Ok(cached)
    }

    fn compile_reference(&self, lesson: &Lesson, program: &str) -> Result<PathBuf> {
        let build = self.scratch.builder.build_tests(lesson, program, None)?.unwrap_or_default();
        let why = build.errors.first().map(|error| error.rendered.as_str()).unwrap_or_default();
        let place = self.mention_of_sandbox();
        build.binary.with_context(|| format!("the reference does not compile{place}:\n{why}"))
    }

    /// When the reference fails, the sandbox may be the cause, so the message mentions it.
    fn mention_of_sandbox(&self) -> &str {
        if self.scratch.builder.sandbox_launcher.is_some() { " in the sandbox" } else { "" }
    }

    fn run_on_reference(
        &self,
        binary: &Path,
        lesson: &Lesson,
        program: &str,
        test: &Test,
    ) -> Result<Answers> {
        match self.run(binary, lesson, program, test, TIME_LIMIT, OnPanic::Stop)? {
            (None, answers) => Ok(answers),
            _ => bail!(
                "the reference fails the test {} of {}{}, with the seed {}",
                test.name,
                lesson.package(),
                self.mention_of_sandbox(),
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
        on_panic: OnPanic,
    ) -> Result<(Option<Failure>, Answers)> {
        let (mut command, folder) =
            suite::prepare(&self.scratch.builder, binary, lesson, program, test)?;
        self.inputs.give_to(&mut command, folder.path())?;
        if on_panic == OnPanic::Continue {
            seeded::continue_after_panics(folder.path())?;
        }
        let deadline = Instant::now() + limit * self.time_factor;
        let failure = suite::run_prepared(command, &folder, deadline)?;
        Ok((failure, seeded::read_answers(folder.path())))
    }

    fn run_on_student(
        &self,
        binary: &Path,
        lesson: &Lesson,
        case: &TestCase,
        time: &mut TimeBudget,
    ) -> Result<TestResult> {
        let mut run = |on_panic| {
            let limit = if time.has_had_many_timeouts() { SHORT_TIME_LIMIT } else { TIME_LIMIT };
            let start = Instant::now();
            let outcome = self.run(binary, lesson, &case.program, &case.test, limit, on_panic)?;
            match outcome.0 {
                Some(Failure::Endless { .. }) => time.count_timeout(),
                _ => time.subtract_time_since(start),
            }
            anyhow::Ok(outcome)
        };
        let (failure, answers) = run(OnPanic::Stop)?;
        let expected = &case.expected;
        let wrong = (0..expected.len()).find(|&index| answers.get(index) != expected.get(index));
        let Some(wrong) = wrong else { return Ok(case.all_or_nothing(failure)) };
        let credit = match failure {
            Some(Failure::Panicked { .. } | Failure::NotWritten { .. }) => {
                Count::of_answers(expected, &run(OnPanic::Continue)?.1)
            }
            _ => Count::of_answers(expected, &answers),
        };
        let (input, expected) = expected[wrong].clone();
        let actual = answers.get(wrong).map(|(_, answer)| answer.clone()).unwrap_or_default();
        // Report whatever went wrong first. If the code gave a wrong answer, and panicked or looped
        // only on a later input, then the wrong answer is reported.
        let differs = Failure::Differs { snapshot: None, note: String::new(), expected, actual };
        let failure = failure.filter(|_| wrong + 1 >= answers.len()).unwrap_or(differs);
        Ok(TestResult { input: Some(input), credit, ..case.all_or_nothing(Some(failure)) })
    }
}

impl LessonRunner for TestRunner<'_> {
    fn test_lesson(
        &self,
        lesson: &Lesson,
        student_files: &Files,
        earlier: &[&Lesson],
        time: &mut TimeBudget,
    ) -> Result<LessonResult> {
        self.scratch
            .fill_with(student_files, |other| other == lesson || earlier.contains(&other))?;
        let mut results = Vec::new();
        for cases in self.cases[&lesson.order].chunk_by(|a, b| a.program == b.program) {
            let program = &cases[0].program;
            let start = Instant::now();
            let deadline = start + time.left();
            let build = self.scratch.builder.build_tests(lesson, program, Some(deadline))?;
            time.subtract_time_since(start);
            let Some(build) = build else { return Ok(LessonResult::OutOfTime) };
            if build.binary.is_none() && program == LESSON_TESTS {
                return Ok(LessonResult::DoesNotCompile(build.errors));
            }
            for case in cases {
                results.push(match &build.binary {
                    Some(_) if time.is_used_up() => return Ok(LessonResult::OutOfTime),
                    Some(binary) => self.run_on_student(binary, lesson, case, time)?,
                    None => case.all_or_nothing(Some(Failure::NotRun)),
                });
            }
        }
        Ok(LessonResult::Ran(results))
    }
}

/// The folder for the reference's test programs. Its name is a hash of the course's files, so any
/// change to the course starts a new cache. The old cache is then removed.
fn open_program_cache(root: &Path, course: &Course) -> Result<PathBuf> {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&course.files);
    let all_caches = root.join("target/tutor/reference/programs");
    let folder = all_caches.join(hash.to_string());
    if all_caches.exists() && !folder.exists() {
        fs::remove_dir_all(&all_caches)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// The tests in a private test program, except those that are marked `#[ignore]`.
fn list_tests(binary: &Path) -> Result<Vec<Test>> {
    let list = |options: &[&str]| {
        let mut command = Command::new(binary);
        command.args(["--list", "--format=terse"]).args(options);
        anyhow::Ok(process::run_with_limits(command, Instant::now() + TIME_LIMIT)?.output)
    };
    let (all, ignored) = (list(&[])?, list(&["--ignored"])?);
    let lines = all.lines().filter(|line| !ignored.lines().any(|other| other == *line));
    let test = |name: &str| Test { name: name.into(), ..Test::default() };
    Ok(lines.filter_map(|line| line.strip_suffix(": test")).map(test).collect())
}
