//! A command is a function: arguments go in, and answers, complaints and a status come out.

mod answer;
mod trouble;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

pub use answer::{Answer, SolveAll, solve_each, word_for};
use clap::{Arg, ArgMatches, Command, value_parser};
pub use elective_program_1::*;
pub use trouble::{Trouble, show_usage};

/// What the command accepts: a `file`, which is a `PathBuf` and is required, and `--budget`,
/// which is a `u64` and is 10000000 unless it is given. Each has a line of help.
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

/// Reads the file, has `solve_all` solve it, and says whether every puzzle was solved.
///
/// `out` gets a line for each puzzle: its solution, or else the [`word_for`] its error. For each
/// such word, `err` gets a line such as `line 6: the puzzle has no solution`.
///
/// # Errors
///
/// [`Trouble`] if the file cannot be read or `out` cannot be written. A failure of `err` is ignored.
pub fn run(
    matches: &ArgMatches,
    solve_all: SolveAll,
    out: &mut dyn Write,
    err: &mut dyn Write,
) -> Result<bool, Trouble> {
    let path = matches.get_one::<PathBuf>("file").expect("it is required");
    let nodes = *matches.get_one::<u64>("budget").expect("it has a default");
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

/// The status for an outcome of [`run`]: 0 if every puzzle was solved, and 1 if not.
///
/// Trouble is 2, and `err` gets `error: ` and its message. But a closed pipe is 0, in silence.
pub fn exit_status(outcome: Result<bool, Trouble>, err: &mut dyn Write) -> u8 {
    match outcome {
        Ok(true) => 0,
        Ok(false) => 1,
        Err(Trouble::Output(error)) if error.kind() == ErrorKind::BrokenPipe => 0,
        Err(trouble) => {
            // If this fails too, there is nowhere left to say so.
            let _ = writeln!(err, "error: {trouble}");
            2
        }
    }
}
