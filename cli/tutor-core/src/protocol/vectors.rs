//! Reading the cases of a lesson's tests from `fixtures/vectors`.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use failures::TIME_LIMIT;
use serde_json::{Value, json};

use super::calls::Call;
use crate::course::{Course, Lesson, Test};

/// The file that lists each numbered lesson's tests in order. A test says which file its cases are
/// in, and how many of that file's cases it takes.
pub const INDEX: &str = "fixtures/vector-tests.json";

/// One call, with its right answer.
#[derive(Clone)]
pub struct Case {
    pub call: String,
    pub arguments: Value,
    pub expected: Value,
}

impl Case {
    fn parse(case: &Value) -> Result<Case> {
        let (call, arguments, expected) = serde_json::from_value(case.clone())
            .with_context(|| format!("{case} is not of the form [call, arguments, answer]"))?;
        Ok(Case { call, arguments, expected })
    }

    /// The line that the program gets. It is all ASCII, so the program's encoding does not matter.
    pub fn question(&self) -> String {
        let escaped = |unit: u16| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
            _ => format!("\\u{unit:04x}"),
        };
        json!([self.call, self.arguments]).to_string().encode_utf16().map(escaped).collect()
    }

    pub fn is_detail(&self) -> bool {
        Call::named(&self.call).is_some_and(|call| call.is_detail)
    }

    /// How long a program may take to answer. The electives' calls are not in our list of calls,
    /// and some of them need far more work.
    pub fn time_limit(&self) -> Duration {
        TIME_LIMIT * if Call::named(&self.call).is_some() { 1 } else { 6 }
    }
}

/// A test that consists of cases.
#[derive(Clone)]
pub struct CaseTest {
    pub test: Test,
    pub cases: Vec<Case>,
}

impl CaseTest {
    /// Reads a JSON object with a test's `name`, `why` and `checks`.
    pub fn parse(test: &Value, cases: &[Value]) -> Result<CaseTest> {
        let text = |key: &str| test[key].as_str().unwrap_or_default().to_string();
        let checks = serde_json::from_value(test["checks"].clone()).unwrap_or_default();
        ensure!(!cases.is_empty(), "the test {} has no cases", text("name"));
        Ok(CaseTest {
            test: Test { name: text("name"), why: text("why"), checks, ..Test::default() },
            cases: cases.iter().map(Case::parse).collect::<Result<_>>()?,
        })
    }
}

pub fn read_index(course: &Course) -> Result<Value> {
    serde_json::from_str(&course.text(INDEX)?).with_context(|| format!("in {INDEX}"))
}

/// The public tests of a lesson, with each grid written out. An elective is not in the index, so it
/// gets one test for each case.
pub fn tests(course: &Course, lesson: &Lesson) -> Result<Vec<CaseTest>> {
    let read = |file: &str| -> Result<Vec<Value>> {
        let path = format!("fixtures/{file}");
        serde_json::from_str(&course.text(&path)?).with_context(|| format!("in {path}"))
    };
    let mut tests = Vec::new();
    if lesson.track().is_some() {
        for case in read(&format!("vectors/{}.json", lesson.name))? {
            tests.push(CaseTest::parse(&json!({ "name": case[0] }), &[case])?);
        }
    }
    let mut unused = BTreeMap::new();
    for test in read_index(course)?[lesson.padded_name()].as_array().into_iter().flatten() {
        let file = test["file"].as_str().unwrap_or_default();
        if !unused.contains_key(file) {
            unused.insert(file.to_string(), read(file)?.into_iter());
        }
        let count = test["cases"].as_u64().unwrap_or_default() as usize;
        let cases: Vec<Value> = unused.get_mut(file).into_iter().flatten().take(count).collect();
        tests.push(CaseTest::parse(test, &cases)?);
    }
    ensure!(!tests.is_empty(), "lesson {} can be checked only in Rust", lesson.name);
    ensure!(
        unused.values().all(|cases| cases.len() == 0),
        "the vectors of lesson {} have cases that {INDEX} does not list",
        lesson.name
    );
    for case in tests.iter_mut().flat_map(|test| &mut test.cases) {
        write_out_grids(&mut case.arguments, course);
    }
    Ok(tests)
}

/// Replaces each name of a puzzle, such as `"easy"`, by the puzzle's 81 characters.
pub fn write_out_grids(value: &mut Value, course: &Course) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| write_out_grids(item, course)),
        Value::String(name) => {
            if let Ok(file) = course.text(&format!("fixtures/puzzles/{name}.txt")) {
                *name = file.trim_end().lines().last().unwrap_or_default().to_string();
            }
        }
        _ => {}
    }
}
