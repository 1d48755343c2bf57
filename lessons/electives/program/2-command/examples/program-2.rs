//! Your command: `cargo run --example program-2 -- fixtures/files/mixed.txt`.

use std::io;
use std::process::ExitCode;

use elective_program_2::{command, exit_status, run, show_usage, solve_each};

fn main() -> ExitCode {
    let (out, err) = (&mut io::stdout(), &mut io::stderr());
    ExitCode::from(match command().try_get_matches() {
        Ok(matches) => exit_status(run(&matches, &solve_each, out, err), err),
        Err(error) => show_usage(&error, out, err),
    })
}
