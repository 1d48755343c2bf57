//! Putting the checks of `cli/grader/seeded` among a lesson's tests, and reading their answers.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use tutor_core::course::{Course, Lesson, Test};
use tutor_core::files::{self, Files};

const FOLDER: &str = "cli/grader/seeded";

/// They are a module of the lesson's own test program, so that there is only one to link.
const MODULE: &str = "tutor_seeded";

/// By name, so that they win over a student's own helpers of the same names.
const HELPERS: &str = "use asking::{Dice, Picture, ask, path, record, samples, seed, sorted};";

/// The file with a lesson's checks. A lesson that an instructor adds may have none.
fn checks_path(lesson: &Lesson) -> String {
    format!("{FOLDER}/{}.rs", lesson.package().replace('-', "_"))
}

/// The files to add or replace, so that each lesson's tests include its checks.
pub fn files(course: &Course) -> Result<Files> {
    let mut files = Files::new();
    for lesson in course.all() {
        let mut parts = vec![("asking", format!("{FOLDER}/asking.rs"))];
        parts.extend(Some(("checks", checks_path(lesson))).filter(|it| course.text(&it.1).is_ok()));
        if lesson.order == course.last().order {
            parts.push(("samples", format!("{FOLDER}/samples.rs")));
        }
        let mut top = format!("{HELPERS}\nuse ::{}::*;\n", lesson.package().replace('-', "_"));
        for (name, source) in parts {
            top += &format!("mod {name};\n");
            files.insert(
                lesson.path(&format!("tests/{MODULE}/{name}.rs")),
                course.text(&source)?.into(),
            );
        }
        files.insert(lesson.path(&format!("tests/{MODULE}/mod.rs")), top.into());
        let path = lesson.path("tests/lesson.rs");
        let tests = format!("{}\n#[allow(warnings)]\nmod {MODULE};\n", course.text(&path)?);
        files.insert(path, tests.into());
    }
    Ok(files)
}

/// A lesson's checks, by their whole names in its test program.
pub fn checks(course: &Course, lesson: &Lesson) -> Result<Vec<Test>> {
    let tests = Test::all_in(&course.text(&checks_path(lesson)).unwrap_or_default())?.into_iter();
    Ok(tests
        .map(|test| Test { name: format!("{MODULE}::checks::{}", test.name), ..test })
        .collect())
}

/// The test of the last lesson that makes the samples.
pub fn sampler() -> Test {
    Test { name: format!("{MODULE}::samples::make"), checks: Vec::new(), why: String::new() }
}

/// Each question that a check asked, and the answer. The last may have none.
pub type Answers = Vec<(String, String)>;

/// What the checks are given. It does not include the reference's answers.
pub struct Inputs {
    pub seed: u64,
    pub samples: Answers,
}

impl Inputs {
    /// Writes them into the folder for one run of a check, and tells `command` of it.
    pub fn give_to(&self, command: &mut Command, folder: &Path) -> Result<()> {
        let samples = self.samples.iter().map(|(kind, grid)| format!("{kind} {grid}\n"));
        files::write(folder, "samples", String::from_iter(samples).as_bytes())?;
        files::write(folder, "seed", self.seed.to_string().as_bytes())?;
        command.env("TUTOR_SEEDED", folder);
        Ok(())
    }
}

/// What a check wrote into its folder. If that is too large to read, it counts as nothing.
pub fn answers(folder: &Path) -> Answers {
    let text = files::text(&files::read(folder, "answers").ok().flatten().unwrap_or_default());
    let records = text.split('\u{1e}').filter_map(|record| record.split_once('\u{1f}'));
    records.map(|(question, answer)| (question.into(), answer.into())).collect()
}
