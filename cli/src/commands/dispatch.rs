//! Parses the arguments, and calls the command that they name.

use std::env;

use clap::{ArgMatches, Args, CommandFactory, Parser};

use crate::error::Error;
use crate::escape::escape_controls;
use crate::run::engine::check_simd_level;
use crate::status::Status;

const EXIT_STATUSES: &str = "\
Exit status (if several apply, the highest is used):
  0  Every puzzle got the answer that you asked for.
  1  A puzzle has several solutions, has none, or breaks the rules, or an answer is wrong.
  2  An argument is wrong, a puzzle is unreadable or unsupported, an input has no puzzle,
     or a file could not be read or written.
  3  The command gave up on a puzzle, because its budget ran out.";

/// Solve, check, count, generate, rate, explain and print Sudoku puzzles.
///
/// On a terminal, the answers are drawn as boxed grids. In a pipe or a file, each puzzle gets one
/// line, in the order of the input.
#[derive(Parser)]
#[command(name = "sudoku", version, after_help = EXIT_STATUSES)]
#[command(subcommand_required = true, arg_required_else_help = true)]
struct Sudoku {}

type Run = dyn Fn(&ArgMatches) -> Result<Status, Error>;

/// One command: its name and options, and the function that runs it.
pub struct Command {
    definition: clap::Command,
    run: Box<Run>,
}

impl Command {
    /// The doc comments of the options, `O`, become the command's help.
    pub fn new<O: Args + 'static>(name: &'static str, run: fn(O) -> Result<Status, Error>) -> Self {
        Command {
            definition: O::augment_args(clap::Command::new(name)),
            run: Box::new(move |matches| run(O::from_arg_matches(matches).map_err(Error::Usage)?)),
        }
    }
}

pub fn command_line(commands: &[Command]) -> clap::Command {
    Sudoku::command().subcommands(commands.iter().map(|command| command.definition.clone()))
}

pub fn execute(commands: &[Command]) -> Result<Status, Error> {
    let matches = command_line(commands)
        .try_get_matches()
        .map_err(|error| Error::Usage(with_escaped_arguments(error, commands)))?;
    check_simd_level()?;
    let (name, matches) = matches.subcommand().expect("clap requires a command");
    let command = commands.iter().find(|command| command.definition.get_name() == name);
    (command.expect("clap knows only these commands").run)(matches)
}

/// Makes a usage error safe to print.
///
/// The error quotes the bad argument, which may contain control characters, for example if it is
/// the name of a file that `*` matched. In that case, this function escapes the arguments, parses
/// them again, and returns the new error.
fn with_escaped_arguments(error: clap::Error, commands: &[Command]) -> clap::Error {
    let arguments: Vec<_> =
        env::args_os().map(|argument| argument.to_string_lossy().into_owned()).collect();
    if !arguments.iter().any(|argument| argument.contains(char::is_control)) {
        return error;
    }
    let escaped = arguments.iter().map(|argument| escape_controls(argument).into_owned());
    let again = command_line(commands).try_get_matches_from(escaped);
    again.err().unwrap_or_else(|| clap::Error::new(error.kind()))
}
