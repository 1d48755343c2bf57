//! A command is a function. It takes arguments, and gives answers, error messages and a status.

mod answer;
mod trouble;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

pub use answer::{Answer, SolveAll, solve_each, word_for};
use clap::{Arg, ArgMatches, Command, value_parser};
pub use elective_program_1::*;
pub use trouble::{Trouble, show_usage};

/// Describes the two arguments that the command accepts, each with a line of help.
///
/// `file` is a `PathBuf`, and is required. `budget` is a `u64` that is written as `--budget 500`,
/// and its default is 10000000.
pub fn command() -> Command {
    let file = Arg::new("file")
        .required(true)
        .value_parser(value_parser!(PathBuf))
        .help("A file with one puzzle on each line");
    let budget = Arg::new("budget")
        .long("budget")
        .value_parser(value_parser!(u64))
        .default_value("10000000")
        .help("The most nodes to spend on each puzzle");
    Command::new("solve").about("Solves Sudoku puzzles").arg(file).arg(budget)
}

/// Prints the answers to the file that `matches` names, and returns whether every puzzle was solved.
///
/// The answers come from one call of `solve_all`. `out` gets one line for each puzzle: its solution,
/// or the word that [`word_for`] gives for its error. For each such word, `err` gets a line such as
/// `line 6: the puzzle has no solution`.
///
/// # Errors
///
/// Returns a [`Trouble`] if the file cannot be read, or if writing to `out` fails. A failure to
/// write to `err` is ignored.
pub fn run(
    matches: &ArgMatches,
    solve_all: SolveAll,
    out: &mut dyn Write,
    err: &mut dyn Write,
) -> Result<bool, Trouble> {
    let path = matches.get_one::<PathBuf>("file").expect("the file is required");
    let nodes = *matches.get_one::<u64>("budget").expect("the budget has a default");
    let entries = read_file(path)?;
    let mut all_solved = true;
    for (entry, answer) in entries.iter().zip(solve_all(&entries, nodes)) {
        match answer {
            Ok(solution) => writeln!(out, "{solution}")?,
            Err(error) => {
                all_solved = false;
                writeln!(out, "{}", word_for(error))?;
                let _ = writeln!(err, "line {}: {error}", entry.line);
            }
        }
    }
    Ok(all_solved)
}

/// Returns the exit status for an outcome of [`run`]: 0 if every puzzle was solved, and 1 if not.
///
/// For a [`Trouble`] the status is 2, and `err` gets a line with `error: ` and the trouble's message.
/// The exception is a closed pipe, for which the status is 0 and nothing is written.
pub fn exit_status(outcome: Result<bool, Trouble>, err: &mut dyn Write) -> u8 {
    match outcome {
        Ok(true) => 0,
        Ok(false) => 1,
        Err(Trouble::Output(error)) if error.kind() == ErrorKind::BrokenPipe => 0,
        Err(trouble) => {
            // If writing to `err` fails too, there is nowhere left to report that.
            let _ = writeln!(err, "error: {trouble}");
            2
        }
    }
}
