//! Your whole program: `cargo run --example program-4 -- --diagonal --jobs 4 FILE`.

use std::io;
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches};
use elective_program_4::*;

fn solve_as_asked(matches: &ArgMatches, entries: &[Entry], nodes: u64) -> Vec<Answer> {
    let jobs = usize::from(*matches.get_one::<u8>("jobs").expect("--jobs has a default"));
    if matches.get_flag("diagonal") {
        parallel_map(entries, jobs, |entry| solve_diagonal(&entry.puzzle, nodes))
    } else {
        solve_in_parallel(entries, nodes, jobs)
    }
}

fn main() -> ExitCode {
    let diagonal = Arg::new("diagonal")
        .long("diagonal")
        .action(ArgAction::SetTrue)
        .help("Each long diagonal must hold 1 to 9 too");
    let (out, err) = (&mut io::stdout(), &mut io::stderr());
    ExitCode::from(match command_with_jobs().arg(diagonal).try_get_matches() {
        Ok(matches) => {
            let solve_all = |entries: &[Entry], nodes| solve_as_asked(&matches, entries, nodes);
            exit_status(run(&matches, &solve_all, out, err), err)
        }
        Err(error) => show_usage(&error, out, err),
    })
}
