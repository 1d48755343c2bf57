//! Solves and rates puzzles. They can come from a file, from the command line or from the keyboard.

use std::env;
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use driver::puzzles_from;
use lesson_28::{Boxed, Grid, Solver};

fn main() -> ExitCode {
    let arguments = env::args_os().skip(1).map(|argument| argument.to_string_lossy().into());
    match solve_all(&arguments.collect::<Vec<String>>()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

/// Returns whether every puzzle had exactly one solution.
fn solve_all(arguments: &[String]) -> Result<bool, Box<dyn Error>> {
    let found = puzzles_from(arguments)?;
    for line in found.titles {
        eprintln!("Line {line} is skipped as a title.");
    }
    let (solver, mut out, mut all_solved) = (Solver::default(), io::stdout(), true);
    for line in found.puzzles {
        let puzzle: Grid = line.parse()?;
        writeln!(out, "{}", Boxed(&puzzle))?;
        match solver.solve(&puzzle).and_then(|solution| Ok((solution, solver.rate(&puzzle)?))) {
            Ok((solution, difficulty)) => {
                writeln!(out, "{} clues, {difficulty}\n{}", puzzle.clue_count(), Boxed(&solution))?;
            }
            Err(why) => {
                writeln!(out, "Not solved: {why}.")?;
                all_solved = false;
            }
        }
    }
    Ok(all_solved)
}
