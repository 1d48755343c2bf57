//! `cargo tutor`, the program that takes a learner through the course.

mod abilities;
mod backup;
mod blame;
mod command_line;
mod course_version;
mod export;
mod file_list;
mod grade_preview;
mod handout;
mod help;
mod learner_program;
mod lesson_check;
mod migration;
mod other_tools;
mod plan;
mod printed;
mod program_check;
mod progress;
mod run;
mod run_by_calls;
mod soundness;
mod start;
mod submit;
mod task;
mod update;
mod watch;
mod workspace;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, FromArgMatches};
use tutor_core::assignment::Assignment;
use tutor_core::course::Course;
use tutor_core::layout;

use crate::workspace::Workspace;

fn main() -> ExitCode {
    let matches = command_line::definition().get_matches();
    let (command, arguments) = matches.subcommand().expect("clap requires a command");
    match execute(command, arguments) {
        Ok(status) => ExitCode::from(status),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// Runs the command, and returns the exit status. The status is 1 if the learner's code was checked
/// or run, and failed.
fn execute(command: &str, arguments: &ArgMatches) -> Result<u8> {
    let text = |name| arguments.get_one::<String>(name).map(String::as_str);
    let path = |name| arguments.get_one(name).map_or(Path::new("."), PathBuf::as_path);
    let lesson = || text("lesson").unwrap_or_default();
    let status = |passed: bool| u8::from(!passed);
    let root = || layout::find_root(path("dir"));
    let mine = || Workspace::open(&root()?);
    let in_rust = || mine().and_then(|workspace| workspace.in_rust(command));
    match command {
        "start" => {
            let assignment = Assignment::from_arg_matches(arguments)?;
            let no_solutions = arguments.get_flag("no-solutions");
            let options = start::Options {
                handout: handout::Options { assignment, no_solutions },
                no_verify: arguments.get_flag("no-verify"),
                language: arguments.get_one("language").cloned(),
                command: arguments.get_one("command").cloned(),
            };
            start::start(&root()?, &options, path("folder"))?
        }
        "watch" => watch::watch(&mine()?, text("track"))?,
        "check" => {
            return Ok(status(match text("command") {
                Some(line) => {
                    program_check::check_command(&Course::load(&root()?)?, text("lesson"), line)?
                }
                None => progress::check(&mine()?, text("lesson"))?,
            }));
        }
        "status" => progress::status(&mine()?)?,
        "hint" => match text("lesson") {
            Some(name) => help::hint(&Course::load(&root()?)?, name, number(arguments, "level"))?,
            None => help::next_hint(&mine()?)?,
        },
        "solution" => help::solution(&mine()?, lesson())?,
        "skip" => mine()?.skip(lesson())?,
        "reset" => mine()?.reset(lesson(), arguments.get_flag("tests"))?,
        "blame" => blame::blame(&mine()?, lesson())?,
        "run" => return run::run(&mine()?, &search(arguments), text("track")).map(status),
        "trace" => {
            return run::trace(&in_rust()?, &search(arguments), number(arguments, "steps"))
                .map(status);
        }
        "race" => {
            return run::race(&in_rust()?, &input(arguments), number(arguments, "time-limit"))
                .map(status);
        }
        "export" => export::export(&in_rust()?, path("folder"))?,
        "submit" => submit::submit(&mine()?, path("file"))?,
        "book" => {
            return other_tools::book(&root()?, arguments.get_raw("arguments").unwrap_or_default());
        }
        "update" => {
            return update::update(&root()?, path("path"), arguments.get_flag("allow-older"));
        }
        _ => return other_tools::grader(),
    }
    Ok(0)
}

fn search(arguments: &ArgMatches) -> run::Options {
    run::Options {
        input: input(arguments),
        lesson: arguments.get_one("lesson").cloned(),
        nodes: arguments.get_one("nodes").copied(),
        time_limit: number(arguments, "time-limit"),
    }
}

fn input(arguments: &ArgMatches) -> Vec<String> {
    arguments.get_many("input").unwrap_or_default().cloned().collect()
}

fn number<T: Copy + Send + Sync + 'static>(arguments: &ArgMatches, name: &str) -> T {
    *arguments.get_one(name).expect("this option has a default")
}
