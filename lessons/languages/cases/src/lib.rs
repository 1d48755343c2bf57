//! The test cases for a learner who takes the course in another language.
//!
//! A case is the name of a call, and its arguments. The Rust lessons give the right answer to each
//! case. `just generate` stores the [`public`] tests in `fixtures/vectors`, and `cargo tutor grade`
//! asks this package's program for the [`seeded`] tests.

mod answers;
mod arguments;
mod dice;
mod json;
mod tests;

use serde_json::Value;

pub use answers::answer;

use crate::dice::Dice;

/// The number of lessons that have tests.
pub const LESSONS: usize = 28;

/// The public tests include this many random cases of each seeded test.
const PUBLIC_RANDOM_CASES: usize = 8;

/// Some cases of one call, which together check one fact.
pub struct Test {
    /// The fact, with `_` between its words.
    pub name: &'static str,
    /// What a learner reads when the test fails. It must not depend on their language.
    pub why: &'static str,
    /// The call that every case makes.
    pub call: &'static str,
    /// The functions of the Python course that the test checks, separated by spaces.
    pub checks: &'static str,
    /// The arguments of each case.
    pub cases: Vec<Value>,
}

/// The tests of a lesson that every learner has. The chosen cases come first, because they explain
/// a mistake best.
pub fn public(lesson: usize) -> Vec<Test> {
    let mut random = seeded(lesson, 0);
    random.iter_mut().for_each(|test| test.cases.truncate(PUBLIC_RANDOM_CASES));
    tests::chosen(lesson).into_iter().chain(random).collect()
}

/// Tests of a lesson whose cases are made from `seed`.
pub fn seeded(lesson: usize, seed: u64) -> Vec<Test> {
    tests::random(lesson, &mut Dice::new(seed, lesson))
}
