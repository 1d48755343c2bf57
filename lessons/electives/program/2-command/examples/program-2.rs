//! Your command: `cargo run --example program-2 -- FILE`, where FILE has a puzzle on each line.

use std::io;
use std::process::ExitCode;

use elective_program_2::{command, exit_status, run, show_usage, solve_each};

fn main() -> ExitCode {
    let out = &mut io::stdout();
    let err = &mut io::stderr();
    let status = match command().try_get_matches() {
        Ok(matches) => {
            let outcome = run(&matches, &solve_each, out, err);
            exit_status(outcome, err)
        }
        // The user asked for `--help`, or made a mistake in the arguments.
        Err(error) => show_usage(&error, out, err),
    };
    ExitCode::from(status)
}
