//! Testing a submission that is not in Rust. Its program gets calls, and we compare its answers with
//! the reference's outside the sandbox, so the program never sees a right answer.

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, slice};

use anyhow::{Result, bail, ensure};
use failures::Failure;
use serde_json::{Value, json};
use tempfile::TempDir;
use tutor_core::course::{Course, Lesson};
use tutor_core::files::{self, Files};
use tutor_core::language::{Language, SETTINGS, Settings};
use tutor_core::protocol::program::Program;
use tutor_core::protocol::reference::{ReferenceBuilder, checked_vectors, seeded_tests};
use tutor_core::protocol::reply::Reply;
use tutor_core::protocol::suite::{self, Tested};
use tutor_core::protocol::vectors::{Case, CaseTest};
use tutor_core::testing::cargo::Diagnostic;
use tutor_core::testing::sandbox::{Sandbox, copy_grader};
use tutor_core::{layout, starter};

use crate::options::GradingRules;
use crate::results::{LessonResult, LessonRunner, TestKind, TestResult, TimeBudget};
use crate::sandbox;
use crate::score::Count;

pub struct ProgramRunner<'a> {
    /// The course in Python.
    python: &'a Course,
    /// The public tests and the seeded tests of each lesson, by the lesson's `order`.
    tests: BTreeMap<usize, (Vec<CaseTest>, Vec<CaseTest>)>,
    /// The students have the solutions of the lessons before this one.
    first_assigned: usize,
    time_factor: u32,
    sandbox: Option<Sandbox>,
    /// The folder that holds the sandbox's copy of the grader.
    _launcher: TempDir,
}

impl<'a> ProgramRunner<'a> {
    /// Makes the seeded tests of the numbered `lessons`, with the lessons of `rust`.
    pub fn new(
        root: &Path,
        (rust, python): (&Course, &'a Course),
        lessons: &[&Lesson],
        seed: u64,
        rules: &GradingRules,
    ) -> Result<ProgramRunner<'a>> {
        let launcher = tempfile::tempdir()?;
        let sandbox = match sandbox::is_used(&rules.sandbox)? {
            true => Some(sandbox_with_toolchains(root, launcher.path(), &rules.toolchain)?),
            false => None,
        };
        let builder = ReferenceBuilder::open(root, rust)?;
        let mut reference = builder.build(&Files::new())?;
        let (first_assigned, time_factor) = (rules.assignment.first(), rules.time_factor());
        reference.time_factor = time_factor;
        let mut tests = BTreeMap::new();
        for lesson in lessons {
            let public = checked_vectors(&reference, rust, lesson)?;
            tests.insert(lesson.order, (public, seeded_tests(&reference, lesson, seed)?));
        }
        Ok(ProgramRunner {
            python,
            tests,
            first_assigned,
            time_factor,
            sandbox,
            _launcher: launcher,
        })
    }

    /// Returns an error unless the Python reference passes every test of `lessons`. It stands in for
    /// a student's earlier lessons, so it must be right.
    pub fn check_python_reference(&self, lessons: &[&Lesson]) -> Result<()> {
        for lesson in lessons {
            let lesson = self.python.find(&lesson.name)?;
            let time = &mut TimeBudget::unlimited();
            let result = self.test_lesson(lesson, &Files::new(), &[], time)?;
            let place = if self.sandbox.is_some() { " in the sandbox" } else { "" };
            ensure!(
                result.all_passed(),
                "{} fails its tests{place}; it must agree with the lesson in Rust, and it needs \
                 Python 3.10 or later",
                lesson.reference_path()
            );
        }
        Ok(())
    }

    /// Returns an error unless the course's own program for Java builds and answers. Otherwise it
    /// would look as if no student's Java compiled.
    pub fn check_java(&self) -> Result<()> {
        let files = starter::java(self.python);
        let settings = Settings::parse(files.get(SETTINGS).map_or(&[], Vec::as_slice))?;
        let case =
            Case { call: "no_such_call".into(), arguments: json!([]), expected: Value::Null };
        let problem = match self.build(&files, &settings) {
            Err(error) => format!("{error:#}"),
            Ok(Err(error)) => error.rendered,
            Ok(Ok(built)) => match built.program.ask_alone(&case)? {
                (Reply::Failed(Failure::NotWritten { .. }), _) => return Ok(()),
                (_, printed) => printed,
            },
        };
        bail!(
            "a submission is in Java, but the course's own Java adapter does not run here. Install \
             a JDK of version 17 or later. If it is not in /usr, set JAVA_HOME.\n{problem}"
        )
    }

    /// Copies and builds a program that a student has designed. The inner error is from the build.
    pub fn build(&self, files: &Files, settings: &Settings) -> Result<Result<Built, Diagnostic>> {
        let folder = tempfile::tempdir()?;
        files::write_all(folder.path(), files)?;
        files::make_executable(folder.path())?;
        let program = self.program(&folder, settings.clone());
        if let Some(error) = program.build()? {
            return Ok(Err(error));
        }
        files::make_executable(folder.path())?;
        Ok(Ok(Built { program, _folder: folder }))
    }

    fn program(&self, folder: &TempDir, settings: Settings) -> Program {
        let (sandbox, time_factor) = (self.sandbox.clone(), self.time_factor);
        // We start Python ourselves. An error about its command would quote the student's output.
        let is_installed = settings.language == Language::Python;
        Program { folder: folder.path().into(), settings, sandbox, time_factor, is_installed }
    }

    /// Runs the public tests together, and then each seeded test in a process of its own.
    pub fn test(
        &self,
        program: &Program,
        lesson: &Lesson,
        time: &mut TimeBudget,
    ) -> Result<LessonResult> {
        let (public, seeded) = &self.tests[&lesson.order];
        let seeded = seeded.iter().map(|test| (TestKind::Seeded, slice::from_ref(test)));
        let mut waiting: VecDeque<_> = seeded.collect();
        waiting.push_front((TestKind::Public, &public[..]));
        let mut results = Vec::new();
        while let Some((kind, tests)) = waiting.pop_front() {
            if time.is_used_up() {
                return Ok(LessonResult::OutOfTime);
            }
            let start = Instant::now();
            let mut all = match suite::run(program, tests, Some(start + time.left()))? {
                Ok(all) => all,
                Err(error) => return Ok(LessonResult::DoesNotCompile(vec![error])),
            };
            let is_endless =
                |tested: &Tested| matches!(tested.failure, Some(Failure::Endless { .. }));
            let endless = all.iter().position(is_endless);
            if let Some(index) = endless {
                // An endless loop ends the run, so the tests after it need a new one.
                all.truncate(index + 1);
                waiting.push_front((kind, &tests[index + 1..]));
            }
            // A call's time limit is never shortened, so only the first few timeouts are free.
            if endless.is_some() && !time.has_had_many_timeouts() {
                time.count_timeout();
            } else {
                time.subtract_time_since(start);
            }
            if time.is_used_up() && all.iter().any(|tested| tested.failure.is_some()) {
                return Ok(LessonResult::OutOfTime);
            }
            results.extend(
                all.into_iter().zip(tests).map(|(tested, test)| result(kind, tested, test)),
            );
        }
        Ok(LessonResult::Ran(results))
    }
}

/// A student's program, ready to run.
pub struct Built {
    pub program: Program,
    _folder: TempDir,
}

impl LessonRunner for ProgramRunner<'_> {
    fn test_lesson(
        &self,
        lesson: &Lesson,
        student_files: &Files,
        earlier: &[&Lesson],
        time: &mut TimeBudget,
    ) -> Result<LessonResult> {
        let is_own = |other: &Lesson| other == lesson || earlier.contains(&other);
        let copy = suite::python_copy(self.python, lesson, student_files, is_own)?;
        let mut result = self.test(&self.program(&copy, Settings::for_python()), lesson, time)?;
        // Python code can read the source of any module that it runs with, and put it in an answer.
        let mut assigned = self.python.lessons_up_to(lesson).into_iter();
        if assigned.any(|other| other.order >= self.first_assigned && !is_own(other)) {
            result.withhold_output();
        }
        Ok(result)
    }
}

fn result(kind: TestKind, tested: Tested, CaseTest { cases, .. }: &CaseTest) -> TestResult {
    let Tested { test, failure, right, .. } = tested;
    let credit = match (kind, &failure) {
        (TestKind::Seeded, Some(_)) => {
            let is_right = right.into_iter().chain(std::iter::repeat(false));
            let answers = cases.iter().map(|case| (&*case.call, case.expected.to_string()));
            Count::of_right_answers(answers.zip(is_right))
        }
        _ => Count::all_or_nothing(failure.is_none()),
    };
    TestResult { kind, test, failure, input: None, credit, is_output_secret: false }
}

/// The sandbox, with the instructor's Python, their Java, and the folders that they have `named`.
fn sandbox_with_toolchains(root: &Path, launcher: &Path, named: &[PathBuf]) -> Result<Sandbox> {
    let mut sandbox =
        Sandbox { grader: copy_grader(launcher)?, readable: Vec::new(), path: Vec::new() };
    for folder in named {
        ensure!(folder.is_dir(), "the toolchain {} is not a folder", folder.display());
        let folder = layout::resolve(folder)?;
        ensure!(
            !root.starts_with(&folder) && !folder.starts_with(root),
            "students' code can read all of the toolchain {}, so it must not overlap the course",
            folder.display()
        );
        sandbox.path.extend([folder.join("bin"), folder.clone()]);
        sandbox.readable.push(folder);
    }
    let python =
        Command::new("python3").args(["-c", "import sys; print(sys.base_prefix)"]).output();
    let python = python.ok().map(|answer| PathBuf::from(files::text(&answer.stdout).trim()));
    let java = env::var_os("JAVA_HOME").map(PathBuf::from);
    for home in python.into_iter().chain(java).filter(|home| home.is_absolute()) {
        sandbox.readable.extend(["bin", "conf", "lib"].map(|part| home.join(part)));
        sandbox.path.push(home.join("bin"));
    }
    Ok(sandbox)
}
