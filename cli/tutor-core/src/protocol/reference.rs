//! Building the package `cases`, whose program answers every call with the lessons in Rust.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::program::Program;
use super::suite;
use super::vectors::{self, CaseTest};
use crate::course::{Course, Lesson};
use crate::files::{self, Files};
use crate::language::{CASES, Language, Settings};
use crate::testing::builder::packages_needed_for;
use crate::testing::fingerprint::Package;
use crate::testing::scratch_copy::ScratchCopy;

pub struct ReferenceBuilder<'a>(ScratchCopy<'a>);

impl<'a> ReferenceBuilder<'a> {
    /// `course` must be in Rust. This has its own build folder below `home`, where no student's code
    /// is ever compiled.
    pub fn open(home: &Path, course: &'a Course) -> Result<ReferenceBuilder<'a>> {
        ScratchCopy::open_named(home, "cases", course).map(ReferenceBuilder)
    }

    /// Builds the program. `changes` may replace the source of any lessons. The next build overwrites
    /// the program.
    pub fn build(&self, changes: &Files) -> Result<Program> {
        let builder = &self.0.builder;
        self.0.fill_with(changes, |_| true)?;
        let mut packages = packages_needed_for(builder.course, builder.course.last());
        packages.push(Package { name: "cases".into(), folder: CASES.into() });
        let build = builder.build(&packages, &["--bin", "cases"], None)?.unwrap_or_default();
        let why = build.errors.first().map(|error| error.rendered.as_str()).unwrap_or_default();
        let binary = build.binary.with_context(|| format!("{CASES} does not compile:\n{why}"))?;
        let command = Path::new(".").join("cases").display().to_string();
        let settings = Settings { language: Language::Other, command, build: None };
        Ok(Program::new(binary.with_file_name(""), settings))
    }
}

/// The public tests of a numbered lesson. Returns an error unless `reference` passes them, because
/// after a change to a lesson, the old vectors would reject a right answer.
pub fn checked_vectors(
    reference: &Program,
    course: &Course,
    lesson: &Lesson,
) -> Result<Vec<CaseTest>> {
    let tests = vectors::tests(course, lesson)?;
    ensure!(
        suite::test(reference, &tests)?.0.passed(),
        "the vectors of lesson {} differ from its Rust code; run `cargo run -p book-tools`",
        lesson.name
    );
    Ok(tests)
}

/// The seeded tests of a numbered lesson, with the answers of `reference`, which must come from
/// [`ReferenceBuilder::build`].
pub fn seeded_tests(reference: &Program, lesson: &Lesson, seed: u64) -> Result<Vec<CaseTest>> {
    let mut command = Command::new(reference.folder.join("cases"));
    let output = command.args([&lesson.name, &seed.to_string()]).output()?;
    let tests: Vec<Value> = serde_json::from_slice(&output.stdout).with_context(|| {
        format!("the reference cannot make the seeded cases: {}", files::text(&output.stderr))
    })?;
    let parse =
        |test: &Value| CaseTest::parse(test, test["cases"].as_array().map_or(&[], Vec::as_slice));
    tests.iter().map(parse).collect()
}
