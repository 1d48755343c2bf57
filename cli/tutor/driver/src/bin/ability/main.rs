//! `ability NAME PUZZLE NODES STEPS` checks, solves, counts, rates or traces one puzzle with the
//! lessons' code.
//!
//! The tutor runs this program, and has already checked its arguments. The exit status is 1 if the
//! tutor should do nothing more with the puzzle, for example because it has no solution.

mod job;
#[cfg(feature = "lesson-12")]
mod search;
#[cfg(feature = "lesson-12")]
mod trace;
mod words;

use std::env;
use std::error::Error;
use std::process::ExitCode;

use lesson_06::{Boxed, Grid, validate};

use crate::job::Job;
use crate::words::counted;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<String> = env::args().collect();
    let [_, name, puzzle, nodes, steps] = &arguments[..] else {
        return Err("run this program through `cargo tutor run` or `cargo tutor trace`".into());
    };
    let job = &Job { puzzle: puzzle.parse()?, nodes: nodes.parse()?, steps: steps.parse()? };
    let is_fine = match name.as_str() {
        "check-06" => check(&job.puzzle),
        #[cfg(feature = "lesson-12")]
        "solve-12" => search::solve(job, "Backtracking", lesson_12::backtrack),
        #[cfg(feature = "lesson-13")]
        "solve-13" => search::solve(job, "Fewest candidates first", lesson_13::backtrack_fewest),
        #[cfg(feature = "lesson-20")]
        "solve-20" => search::solve(job, "Propagation plus search", lesson_20::solve),
        #[cfg(feature = "lesson-21")]
        "count-21" => search::count(job),
        #[cfg(feature = "lesson-26")]
        "rate-26" => search::rate(job),
        #[cfg(feature = "lesson-12")]
        "trace-12" => trace::search(job, lesson_12::backtrack),
        #[cfg(feature = "lesson-13")]
        "trace-13" => trace::search(job, lesson_13::backtrack_fewest),
        #[cfg(feature = "lesson-16")]
        "trace-16" => trace::singles(job, lesson_16::cascade),
        #[cfg(feature = "lesson-19")]
        "trace-19" => trace::singles(job, lesson_19::propagate),
        #[cfg(feature = "lesson-20")]
        "trace-20" => trace::search(job, lesson_20::solve),
        _ => return Err(format!("there is no ability {name}").into()),
    };
    Ok(if is_fine { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check(puzzle: &Grid) -> bool {
    let validity = validate(puzzle);
    println!("{}", Boxed(puzzle));
    match validity {
        Ok(()) => println!("{}, and no clash.", counted(puzzle.clue_count() as u64, "clue")),
        Err(clash) => println!("It breaks the rules: {clash}."),
    }
    validity.is_ok()
}
