//! Lesson program-2: a command.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use clap::ArgMatches;
use elective_program_2::*;
use fixtures::{EASY_SOLVED, parse};
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

const EASY_FILE: &str = "../../../../fixtures/puzzles/easy.txt";
const HARD_FILE: &str = "../../../../fixtures/puzzles/hard.txt";
const MIXED: &str = "../../../../fixtures/files/mixed.txt";
const TYPO: &str = "../../../../fixtures/files/typo.txt";

fn parse_arguments(arguments: &[&str]) -> Result<ArgMatches, clap::Error> {
    command().try_get_matches_from([&["solve"], arguments].concat())
}

fn accepted(arguments: &[&str]) -> ArgMatches {
    parse_arguments(arguments).unwrap_or_else(|error| panic!("{arguments:?} was refused: {error}"))
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The outcome of `run`, and what it wrote to `out` and to `err`.
fn attempt(arguments: &[&str], solve_all: SolveAll) -> (Result<bool, String>, String, String) {
    let (mut out, mut err) = (Vec::new(), Vec::new());
    let outcome = run(&accepted(arguments), solve_all, &mut out, &mut err);
    (outcome.map_err(|trouble| trouble.to_string()), text(out), text(err))
}

/// The status for arguments that lead to no run, and what is written to `out` and to `err`.
fn usage(arguments: &[&str]) -> (u8, String, String) {
    let Err(error) = parse_arguments(arguments) else { panic!("{arguments:?} was accepted") };
    let (mut out, mut err) = (Vec::new(), Vec::new());
    (show_usage(&error, &mut out, &mut err), text(out), text(err))
}

/// The status for an outcome, and what is written to `err`.
fn ending(outcome: Result<bool, Trouble>) -> (u8, String) {
    let mut err = Vec::new();
    (exit_status(outcome, &mut err), text(err))
}

/// A pipe whose reader has gone.
struct ClosedPipe;

impl Write for ClosedPipe {
    fn write(&mut self, _: &[u8]) -> io::Result<usize> {
        Err(ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

// Checks: command

/// The argument `file` is parsed as a `PathBuf`, and `budget` as a `u64` that is 10000000 unless
/// `--budget` is given.
#[test]
fn the_command_takes_a_file_and_perhaps_a_budget() {
    for (arguments, nodes) in [(&["a.txt"][..], 10_000_000), (&["--budget", "50", "a.txt"], 50)] {
        let matches = accepted(arguments);
        assert_eq!(matches.get_one("file"), Some(&PathBuf::from("a.txt")), "for {arguments:?}");
        assert_eq!(matches.get_one::<u64>("budget"), Some(&nodes), "for {arguments:?}");
    }
}

/// The file is required, there is only one, and a budget is a number. Then `run` need not check.
#[test]
fn clap_refuses_bad_arguments() {
    for arguments in [&[][..], &["a.txt", "b.txt"], &["a.txt", "--budget", "lots"]] {
        let (status, out, _) = usage(arguments);
        assert_eq!((status, out.as_str()), (2, ""), "the status and output for {arguments:?}");
    }
    let (_, _, err) = usage(&["a.txt", "--budget", "lots\r"]);
    assert!(err.contains("lots") && err.ends_with('\n') && !err.contains('\r'), "{err:?}");
}

/// Each argument needs a line of help, in words of your own. From those, clap makes `--help`.
#[test]
fn the_help_explains_each_argument() {
    for argument in command().get_arguments() {
        assert!(argument.get_help().is_some(), "`{}` has no help", argument.get_id());
    }
    let (status, out, err) = usage(&["--help"]);
    assert!(status == 0 && out.contains("--budget") && err.is_empty(), "the help is: {out}");
}

// Checks: run

/// The solution goes to `out`, on a line of its own. `println!` would send it past `out`.
#[test]
fn a_proper_puzzle_gives_its_solution_and_no_complaint() {
    let expected = (Ok(true), format!("{EASY_SOLVED}\n"), String::new());
    assert_eq!(attempt(&[EASY_FILE], &solve_each), expected, "(outcome, out, err) for EASY");
}

/// Every puzzle gets one line of `out`, even after one has failed. The reasons go to `err`, each
/// with the number of its line in the file.
#[test]
fn answers_go_to_out_and_complaints_to_err() {
    let (_, out, err) = attempt(&[MIXED], &solve_each);
    assert_snapshot!("mixed", format!("out:\n{out}\nerr:\n{err}"));
}

/// The outcome is `true` only if every puzzle was solved, and not just the last.
#[test]
fn one_unsolved_puzzle_spoils_the_outcome() {
    assert_eq!(attempt(&[MIXED], &solve_each).0, Ok(false), "the outcome for mixed.txt");
}

/// The answers come from `solve_all`, which gets the user's budget.
#[test]
fn the_caller_chooses_how_to_solve() {
    let (_, out, _) = attempt(&[HARD_FILE, "--budget", "0"], &solve_each);
    assert_eq!(out, "gave-up\n", "the output for HARD with --budget 0");
    let fives = "5".repeat(81);
    let (_, out, _) = attempt(&[EASY_FILE], &|_, _| vec![Ok(parse(&fives))]);
    assert_eq!(out, fives + "\n", "the output if `solve_all` answers with 81 fives");
}

/// `run` hands its trouble up with `?`, and leaves the message to `exit_status`.
#[test]
fn a_bad_file_is_trouble_and_nothing_is_written() {
    let (outcome, out, err) = attempt(&[TYPO], &solve_each);
    assert!(outcome.as_ref().is_err_and(|it| it.contains("line 4")), "the outcome is {outcome:?}");
    assert_eq!(out + &err, "", "what was written");
}

/// Any `writeln!` to `out` can fail. Hand that up with `?`: do not unwrap it, or ignore it.
#[test]
fn a_failure_to_write_is_trouble() {
    let fails = |arguments: &[&str], out: &mut dyn Write, err: &mut dyn Write| {
        matches!(run(&accepted(arguments), &solve_each, out, err), Err(Trouble::Output(_)))
    };
    let gives_up = [HARD_FILE, "--budget", "0"];
    assert!(fails(&[EASY_FILE], &mut ClosedPipe, &mut io::sink()), "when writing a solution");
    assert!(fails(&gives_up, &mut ClosedPipe, &mut io::sink()), "when writing a word");
}

/// If `err` is closed, ignore that and go on. Stopping would lose the answers that are still to come.
#[test]
fn a_reason_that_cannot_be_written_loses_no_answer() {
    let mut out = Vec::new();
    let outcome = run(&accepted(&[MIXED]), &solve_each, &mut out, &mut ClosedPipe);
    assert!(matches!(outcome, Ok(false)), "the outcome is {outcome:?}");
    assert_eq!(String::from_utf8_lossy(&out).lines().count(), 5, "the lines for five puzzles");
}

// Checks: exit_status

/// 0 means success. `run` has already said which puzzles failed, so nothing more is written.
#[test]
fn the_status_is_0_if_all_were_solved_and_1_if_not() {
    assert_eq!(ending(Ok(true)), (0, String::new()), "(status, err) for Ok(true)");
    assert_eq!(ending(Ok(false)), (1, String::new()), "(status, err) for Ok(false)");
}

/// Trouble is status 2, with one line for the user. That goes for a full disk as for a bad file.
#[test]
fn trouble_is_explained_and_is_status_2() {
    let bad_file = || Err(FileError { path: "a.txt".into(), cause: ReadError::NoPuzzles }.into());
    assert_eq!(ending(bad_file()), (2, "error: \"a.txt\": there is no puzzle in it\n".into()));
    let full_disk = Err(io::Error::other("the disk is full").into());
    assert_eq!(ending(full_disk), (2, "error: cannot write: the disk is full\n".into()));
    assert_eq!(exit_status(bad_file(), &mut ClosedPipe), 2, "the status if `err` is closed");
}

/// A reader such as `head` closes the pipe once it has all that it wants. Nothing has gone wrong.
#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let closed = Err(Trouble::Output(ErrorKind::BrokenPipe.into()));
    assert_eq!(ending(closed), (0, String::new()), "(status, err) for a closed pipe");
}
