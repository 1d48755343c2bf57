//! `run` for a program that is not in Rust. It gives the puzzle to the same calls that the tests use.

use anyhow::Result;
use failures::compare::draw_grids;
use failures::{Failure, TIME_LIMIT};
use serde_json::{Value, json};
use tutor_core::course::Test;
use tutor_core::protocol::reply::Reply;
use tutor_core::protocol::show;
use tutor_core::protocol::vectors::Case;
use tutor_core::terminal::say;
use tutor_core::testing::messages::{describe_errors, describe_failure};

use crate::abilities::{Ability, Kind};
use crate::printed::both_ends;
use crate::workspace::Workspace;

/// Counting stops at this many solutions.
const MOST_SOLUTIONS: u64 = 100;

/// Shows what each ability makes of the puzzle. Returns false as soon as there is a reason to go no
/// further, such as a clash.
pub fn run(
    workspace: &Workspace,
    abilities: &[&Ability],
    puzzle: &str,
    nodes: u64,
    seconds: u32,
) -> Result<bool> {
    let course = &workspace.course;
    let mut program = match workspace.tester.built(&workspace.root)? {
        Ok(program) => program,
        Err(error) => {
            say!("{}", describe_errors(course, course.last(), &[error]));
            return Ok(false);
        }
    };
    program.time_factor = seconds.div_ceil(TIME_LIMIT.as_secs() as u32);
    say!("{}", draw_grids(puzzle));
    for ability in abilities {
        let (call, arguments) = match (ability.kind, ability.lesson) {
            (Kind::Solve, 12) => ("backtrack", json!([puzzle, nodes])),
            (Kind::Solve, 13) => ("backtrack_fewest", json!([puzzle, nodes])),
            (Kind::Solve, _) => ("solve", json!([puzzle, nodes])),
            (Kind::Count, _) => ("count", json!([puzzle, MOST_SOLUTIONS])),
            (Kind::Rate, _) => ("rate", json!([puzzle])),
            _ => ("validate", json!([puzzle])),
        };
        let case = Case { call: call.into(), arguments, expected: Value::Null };
        let (reply, printed) = program.ask_alone(&case)?;
        both_ends(&printed, 15).iter().for_each(|line| say!("{line}"));
        let lesson = course.lesson(ability.lesson)?;
        match reply {
            Reply::Answer(answer) => {
                if !report(ability.kind, &case, &answer) {
                    return Ok(false);
                }
                continue;
            }
            Reply::DoesNotCompile(error) => say!("{}", describe_errors(course, lesson, &[error])),
            Reply::Failed(Failure::Endless { after }) => say!(
                "Your code was stopped after {} seconds. If it only needs more time, raise \
                 --time-limit.",
                after.as_secs()
            ),
            Reply::Failed(failure) => {
                let test = Test {
                    name: "your puzzle".into(),
                    checks: vec![call.into()],
                    ..Test::default()
                };
                say!("{}", describe_failure(lesson, &test, &failure));
            }
        }
        return Ok(false);
    }
    Ok(true)
}

/// Shows one answer, and returns whether the next ability should get the puzzle.
fn report(kind: Kind, case: &Case, answer: &Value) -> bool {
    let shown = draw_grids(&show::answer(case, answer));
    match (kind, answer) {
        (Kind::Check, Value::Null) => say!("It has no clash."),
        (Kind::Check, _) => say!("It breaks the rules:\n{shown}"),
        (Kind::Count, _) => {
            say!("Its solutions, counting no further than {MOST_SOLUTIONS}: {shown}")
        }
        (Kind::Rate, _) => say!("Its rating: {shown}"),
        _ => say!("Your `{}` gives this.\n{shown}", case.call),
    }
    match kind {
        Kind::Check => answer.is_null(),
        Kind::Solve => answer[0].as_str().is_some_and(|result| result.len() == 81),
        Kind::Count => *answer == 1,
        _ => !answer.is_null(),
    }
}
