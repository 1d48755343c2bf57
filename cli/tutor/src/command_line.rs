//! The commands of `cargo tutor`, and their arguments.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, Args, Command, value_parser};
use tutor_core::assignment::Assignment;

pub fn definition() -> Command {
    let dir = path("dir", "DIR", "Work in this course or workspace, not the one you are in");
    Command::new("cargo tutor")
        .bin_name("cargo tutor")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Takes you through the Sudoku course, or grades those who took it")
        // Help is never wrapped, even in a build where another package turns on that feature of clap.
        .term_width(0)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .arg(dir.long("dir").global(true))
        .subcommand(start())
        .subcommands(for_writing_lessons())
        .subcommands(for_running_code())
        .subcommands(for_the_workspace())
        .subcommands(for_instructors())
}

fn start() -> Command {
    let about = "Make a workspace of your own, with the lessons left for you to write";
    let start = command("start", about).arg(new_folder()).next_help_heading("For a handout");
    Assignment::augment_args(start).arg(flag(
        "no-solutions",
        "Leave out the reference for the lessons that are set, and all that would give it away",
    ))
}

fn for_writing_lessons() -> [Command; 8] {
    let lesson = || Arg::new("lesson").value_name("LESSON");
    let level = Arg::new("level").value_name("LEVEL").value_parser(value_parser!(usize));
    [
        command("watch", "Show your next task, and check it each time you save")
            .arg(Arg::new("track").value_name("TRACK").help("An elective track to follow, such as cover, or rust for the primer on Rust")),
        command(
            "check",
            "Check once: up to this lesson or the end of this track, or up to the first that is \
             unfinished",
        )
        .arg(lesson()),
        command("status", "List the lessons, and how each stands"),
        command("hint", "Give a hint, for this lesson or the first that is unfinished")
            .arg(lesson())
            .arg(level.default_value("1").help("Which hint: the higher, the more it gives away")),
        command("solution", "Show how the reference solution differs from your code")
            .arg(lesson().required(true)),
        command("skip", "Borrow the reference solution, so that you can go on; your code is backed up")
            .arg(lesson().required(true)),
        command("reset", "Start a lesson again; your code is backed up")
            .arg(lesson().required(true))
            .arg(flag("tests", "Restore only its tests and snapshots, and keep your code")),
        command(
            "blame",
            "Find out whether a lesson fails because of a bug that an earlier lesson's tests missed",
        )
        .arg(lesson().required(true)),
    ]
}

fn for_running_code() -> [Command; 3] {
    let input = |help| {
        Arg::new("input")
            .value_name("PUZZLE|FILE")
            .num_args(1..)
            .action(ArgAction::Append)
            .help(help)
    };
    let time_limit = |help| option("time-limit", "SECONDS", help).value_parser(value_parser!(u32));
    let search = [
        input("A file, or the 81 cells with . for a blank [default: ask for the nine rows]"),
        option(
            "lesson",
            "LESSON",
            "Use your lessons up to this one, finished or not [default: those that pass]",
        ),
        option(
            "nodes",
            "NODES",
            "The budget of each search [default: 10000000, or 200000 for a trace]",
        )
        .value_parser(value_parser!(u64)),
        time_limit("The time allowed for each search").default_value("60"),
    ];
    let track = "Run the program of this elective track. Those of census and program have their own arguments";
    let steps = option("steps", "STEPS", "How many steps to show").default_value("100");
    [
        command(
            "run",
            "Give a puzzle to your own code: check, solve, count and rate it, as far as you have come",
        )
        .args(&search)
        .arg(option("track", "TRACK", track).conflicts_with("lesson")),
        command("trace", "Show your search or your cascade on a puzzle, step by step")
            .args(&search)
            .arg(steps.value_parser(value_parser!(u16).range(..=30_000))),
        command("race", "Time your solvers of the elective \"speed\" against your lesson 20")
            .arg(input("The puzzles to race on [default: some hard ones]"))
            .arg(time_limit("The time allowed for the whole race").default_value("120")),
    ]
}

fn for_the_workspace() -> [Command; 4] {
    [
        command("export", "Make your finished lessons into one ordinary crate, with a main")
            .arg(new_folder()),
        command(
            "submit",
            "Put your code in one small archive to hand in, and say what passes in it",
        )
        .arg(path("file", "FILE", "The archive to write").default_value("submission.zip")),
        passed_on("book", "In a clone: build the whole book, and open it in a browser"),
        command("update", "Take a newer course, or repair this workspace, keeping your code")
            .arg(path("path", "PATH", "A clone of the course").required(true))
            .arg(flag("allow-older", "Take it even if its version is lower than yours")),
    ]
}

fn for_instructors() -> [Command; 3] {
    [
        passed_on(
            "grade",
            "Grade what students handed in, against pristine tests. Their code runs in a sandbox",
        ),
        passed_on(
            "diff",
            "Show, cell by cell, how snapshots differ between git revisions, or a submission's output",
        ),
        passed_on(
            "gradescope",
            "Make an autograder to upload to Gradescope. It holds the reference and your private tests",
        ),
    ]
}

fn command(name: &'static str, about: &'static str) -> Command {
    Command::new(name).about(about)
}

/// A command that another program carries out. That program reads the arguments, even `--help`.
fn passed_on(name: &'static str, about: &'static str) -> Command {
    let arguments = Arg::new("arguments")
        .help("Run this command with --help to see its arguments and options")
        .value_parser(value_parser!(OsString))
        .num_args(0..)
        .trailing_var_arg(true)
        .allow_hyphen_values(true);
    command(name, about).disable_help_flag(true).arg(arguments)
}

fn new_folder() -> Arg {
    path("folder", "DIR", "A folder that is new or empty").required(true)
}

fn path(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).value_name(value).value_parser(value_parser!(PathBuf)).help(help)
}

fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}
