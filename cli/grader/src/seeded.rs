//! Adding the seeded checks to a lesson's tests, and reading the answers that the checks record.
//!
//! A seeded check calls a lesson's functions with inputs that are made from a random seed. The
//! checks themselves are in `cli/grader/seeded`.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use tutor_core::course::{Course, Lesson, Test};
use tutor_core::files::{self, Files};

const FOLDER: &str = "cli/grader/seeded";

/// The checks become a module of the lesson's own test program, so that only one program has to be
/// linked for each lesson.
const MODULE: &str = "tutor_seeded";

/// These are imported by name and not with `*`, so that they take priority if a student's code has
/// items with the same names.
const HELPERS: &str = "use asking::{Dice, Picture, ask, path, record, samples, seed, sorted};";

/// A new seed has at most nine digits, so that it is easy to type, and so that a program that reads
/// JSON numbers as floats gets it exactly.
pub fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// The file with a lesson's checks. A lesson that an instructor adds may have none.
fn checks_path(lesson: &Lesson) -> String {
    format!("{FOLDER}/{}.rs", lesson.package().replace('-', "_"))
}

/// The files to add or replace, so that each lesson's tests include its checks.
pub fn files(course: &Course) -> Result<Files> {
    let mut files = Files::new();
    for lesson in course.all() {
        let mut submodules = vec![("asking", format!("{FOLDER}/asking.rs"))];
        if course.text(&checks_path(lesson)).is_ok() {
            submodules.push(("checks", checks_path(lesson)));
        }
        if lesson.order == course.last().order {
            submodules.push(("samples", format!("{FOLDER}/samples.rs")));
        }
        let mut module_source =
            format!("{HELPERS}\nuse ::{}::*;\n", lesson.package().replace('-', "_"));
        for (name, source) in submodules {
            module_source += &format!("mod {name};\n");
            files.insert(
                lesson.path(&format!("tests/{MODULE}/{name}.rs")),
                course.text(&source)?.into(),
            );
        }
        files.insert(lesson.path(&format!("tests/{MODULE}/mod.rs")), module_source.into());
        let path = lesson.path("tests/lesson.rs");
        let tests = format!("{}\n#[allow(warnings)]\nmod {MODULE};\n", course.text(&path)?);
        files.insert(path, tests.into());
    }
    Ok(files)
}

/// A lesson's checks. Each name includes the module path, which is needed to run the check.
pub fn checks(course: &Course, lesson: &Lesson) -> Result<Vec<Test>> {
    let tests = Test::all_in(&course.text(&checks_path(lesson)).unwrap_or_default())?.into_iter();
    Ok(tests
        .map(|test| Test { name: format!("{MODULE}::checks::{}", test.name), ..test })
        .collect())
}

/// The test that makes the sample grids for all the checks. It is added to the last lesson.
pub fn sample_maker() -> Test {
    Test { name: format!("{MODULE}::samples::make"), ..Test::default() }
}

/// Each call that a check made, and the value that the call returned. The last value is empty if
/// that call panicked or never ended.
pub type Answers = Vec<(String, String)>;

/// The data that every check can read. The reference's answers are not part of it.
pub struct Inputs {
    pub seed: u64,
    pub samples: Answers,
}

impl Inputs {
    /// Writes the inputs into `folder`, and sets the variable that tells a check where they are.
    pub fn give_to(&self, command: &mut Command, folder: &Path) -> Result<()> {
        let samples: String =
            self.samples.iter().map(|(kind, grid)| format!("{kind} {grid}\n")).collect();
        files::write(folder, "samples", samples.as_bytes())?;
        files::write(folder, "seed", self.seed.to_string().as_bytes())?;
        command.env("TUTOR_SEEDED", folder);
        Ok(())
    }
}

/// Tells a check in `folder` to go on to its next call when a call panics.
pub fn continue_after_panics(folder: &Path) -> Result<()> {
    files::write(folder, "continue-after-panics", b"")
}

/// Reads the answers that a check wrote into `folder`. A file that is missing or too large to read
/// counts as having no answers.
pub fn read_answers(folder: &Path) -> Answers {
    let text = files::text(&files::read(folder, "answers").ok().flatten().unwrap_or_default());
    let records = text.split('\u{1e}').filter_map(|record| record.split_once('\u{1f}'));
    records.map(|(question, answer)| (question.into(), answer.into())).collect()
}
