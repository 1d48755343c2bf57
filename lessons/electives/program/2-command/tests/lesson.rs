//! Lesson program-2: a command.

use std::cell::RefCell;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, process};

use clap::ArgMatches;
use elective_program_2::*;
use fixtures::{CLASHING, DEAD, EASY, EASY_SOLVED, HARDEST, TWO_WAYS, parse};
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// The lines of a file with five puzzles, of which only the first and the last are proper.
const MIXED: &[&str] = &["# Five puzzles", EASY, "", TWO_WAYS, CLASHING, DEAD, HARDEST];

/// A temporary file, which is deleted when the test ends.
struct TempFile {
    path: PathBuf,
}

impl TempFile {
    fn new(content: impl AsRef<[u8]>) -> TempFile {
        // Tests run at the same time, so each file needs a name of its own.
        static FILES_MADE: AtomicUsize = AtomicUsize::new(0);
        let number = FILES_MADE.fetch_add(1, Ordering::Relaxed);
        let path = env::temp_dir().join(format!("program-2-{}-{number}.txt", process::id()));
        fs::write(&path, content).expect("the test could not write its temporary file");
        TempFile { path }
    }
}

impl Drop for TempFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// A pipe whose reader has stopped, so that every write fails.
struct ClosedPipe;

impl Write for ClosedPipe {
    fn write(&mut self, _: &[u8]) -> io::Result<usize> {
        Err(ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn parse_arguments(arguments: &[&str]) -> Result<ArgMatches, clap::Error> {
    command().try_get_matches_from([&["solve"], arguments].concat())
}

fn accepted(arguments: &[&str]) -> ArgMatches {
    parse_arguments(arguments).unwrap_or_else(|error| panic!("{arguments:?} was refused: {error}"))
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Calls `run` on a file with these lines, and with `--budget 5000`.
fn run_on(
    lines: &[&str],
    solve_all: SolveAll,
    out: &mut dyn Write,
    err: &mut dyn Write,
) -> Result<bool, Trouble> {
    let file = TempFile::new(lines.join("\n"));
    run(&accepted(&[&file.path.to_string_lossy(), "--budget", "5000"]), solve_all, out, err)
}

/// Returns the outcome of `run`, and what it wrote to `out` and to `err`.
fn attempt(lines: &[&str], solve_all: SolveAll) -> (Result<bool, String>, String, String) {
    let (mut out, mut err) = (Vec::new(), Vec::new());
    let outcome = run_on(lines, solve_all, &mut out, &mut err);
    (outcome.map_err(|trouble| trouble.to_string()), text(out), text(err))
}

/// Returns the status for an outcome, and what `exit_status` wrote to `err`.
fn status_and_err(outcome: Result<bool, Trouble>) -> (u8, String) {
    let mut err = Vec::new();
    (exit_status(outcome, &mut err), text(err))
}

fn empty_file() -> Result<bool, Trouble> {
    Err(Trouble::Input(FileError { path: "a.txt".into(), cause: ReadError::NoPuzzles }))
}

/// Returns the status of `show_usage` for one argument of a command that accepts only `--help`,
/// and what it wrote to `out` and to `err`.
fn usage(argument: &str) -> (u8, String, String) {
    let error = clap::Command::new("solve").try_get_matches_from(["solve", argument]).unwrap_err();
    let (mut out, mut err) = (Vec::new(), Vec::new());
    (show_usage(&error, &mut out, &mut err), text(out), text(err))
}

// Checks: command

/// The argument named `file` is parsed as a `PathBuf`. The argument named `budget` is parsed as a
/// `u64`, and it is 10000000 unless `--budget` is given.
#[test]
fn the_command_accepts_a_file_and_an_optional_budget() {
    for (arguments, nodes) in [(&["a.txt"][..], 10_000_000), (&["--budget", "50", "a.txt"], 50)] {
        let matches = accepted(arguments);
        let file = matches.get_one::<PathBuf>("file");
        assert_eq!(file, Some(&PathBuf::from("a.txt")), "the file for {arguments:?}");
        assert_eq!(matches.get_one::<u64>("budget"), Some(&nodes), "the budget for {arguments:?}");
    }
}

/// The file is required, there is only one file, and a budget must be a number. If clap checks all
/// that, `run` does not have to.
#[test]
fn bad_arguments_are_refused() {
    for arguments in [&[][..], &["a.txt", "b.txt"], &["a.txt", "--budget", "lots"]] {
        let is_refused = parse_arguments(arguments).is_err_and(|error| error.use_stderr());
        assert!(is_refused, "the arguments {arguments:?} were not refused");
    }
}

/// Give each argument a line of help, in your own words. clap makes `--help` from those lines.
#[test]
fn the_help_explains_each_argument() {
    for argument in command().get_arguments() {
        assert!(argument.get_help().is_some(), "`{}` has no help", argument.get_id());
    }
    let help = parse_arguments(&["--help"]).err().map(|help| help.to_string()).unwrap_or_default();
    assert!(help.contains("--budget"), "`--help` does not show `--budget`. It prints: {help}");
}

/// The text in quotes, so that a failure shows its newlines and does not draw it as a grid.
fn quoted(text: &str) -> String {
    format!("{text:?}")
}

// Checks: run

/// Write the solution to `out`, on a line of its own, and write nothing to `err`. `println!` does
/// not write to `out`, so use `writeln!`.
#[test]
fn a_proper_puzzle_gives_only_its_solution() {
    let (_, out, err) = attempt(&[EASY], &solve_each);
    assert_eq!(quoted(&out), quoted(&format!("{EASY_SOLVED}\n")), "what `out` gets for EASY");
    assert_eq!(err, "", "what `err` gets for EASY");
}

/// Every puzzle gets one line of `out`, even after one has failed. The reasons go to `err`, each
/// with the number of its line in the file.
#[test]
fn answers_go_to_out_and_reasons_go_to_err() {
    let (_, out, err) = attempt(MIXED, &solve_each);
    assert_snapshot!("mixed", format!("out:\n{out}\nerr:\n{err}"));
}

/// One puzzle that is not solved makes the outcome `Ok(false)`, wherever it is in the file.
#[test]
fn the_outcome_says_whether_every_puzzle_was_solved() {
    let outcome = |lines| attempt(lines, &solve_each).0;
    assert_eq!(outcome(&[EASY, EASY]), Ok(true), "for two proper puzzles");
    assert_eq!(outcome(&[DEAD, EASY]), Ok(false), "if the first of two puzzles has no solution");
    assert_eq!(outcome(&[EASY, DEAD]), Ok(false), "if the second of two puzzles has no solution");
}

/// `run` must not solve the puzzles itself. It prints whatever `solve_all` returns.
#[test]
fn the_answers_come_from_solve_all() {
    let fives = "5".repeat(81);
    let (_, out, _) = attempt(&[EASY], &|_, _| vec![Ok(parse(&fives))]);
    assert_eq!(
        quoted(&out),
        quoted(&(fives + "\n")),
        "the output if `solve_all` answers with 81 fives"
    );
    let (_, out, _) = attempt(&[EASY], &|_, _| vec![Err(SolveError::GaveUp(GaveUp))]);
    assert_eq!(out, "gave-up\n", "the output if `solve_all` gives up");
}

/// Pass all the entries in one call, so that the next lesson can share them among threads. Pass the
/// budget that the user chose.
#[test]
fn solve_all_is_called_once_with_every_entry_and_the_budget() {
    let calls = RefCell::new(Vec::new());
    let _ = attempt(MIXED, &|entries, nodes| {
        calls.borrow_mut().push(format!("{} entries and {nodes} nodes", entries.len()));
        solve_each(entries, nodes)
    });
    let expected = ["5 entries and 5000 nodes"];
    assert_eq!(calls.take(), expected, "the calls for five puzzles and --budget 5000");
}

/// Return the error of `read_file` with `?`. Do not print it, because `exit_status` does that.
#[test]
fn a_bad_file_gives_an_error_and_nothing_is_written() {
    let (outcome, out, err) = attempt(&[EASY, &EASY[1..]], &solve_each);
    let is_right = outcome.as_ref().is_err_and(|message| message.contains("line 2"));
    assert!(is_right, "expected an error about line 2, but yours is {outcome:?}");
    assert_eq!(out, "", "what `out` gets if line 2 has a missing cell");
    assert_eq!(err, "", "what `err` gets if line 2 has a missing cell");
}

/// Any `writeln!` to `out` can fail. Return that error with `?`. Do not unwrap it, and do not
/// ignore it.
#[test]
fn a_failure_to_write_an_answer_is_an_error() {
    for (answer, puzzle) in [("a solution", EASY), ("the word `unsolvable`", DEAD)] {
        let outcome = run_on(&[puzzle], &solve_each, &mut ClosedPipe, &mut io::sink());
        let is_right = matches!(outcome, Err(Trouble::Output(_)));
        assert!(is_right, "expected `Trouble::Output` for {answer}, but yours is {outcome:?}");
    }
}

/// If writing to `err` fails, ignore the failure and continue. If you stopped, the user would lose
/// the remaining answers.
#[test]
fn a_failure_to_write_a_reason_does_not_stop_the_command() {
    let mut out = Vec::new();
    let outcome = run_on(MIXED, &solve_each, &mut out, &mut ClosedPipe);
    assert_eq!(outcome.map_err(|trouble| trouble.to_string()), Ok(false), "the outcome");
    assert_eq!(text(out).lines().count(), 5, "the number of answers to five puzzles");
}

// Checks: exit_status

/// 0 means success. `run` has already said which puzzles failed, so write nothing more.
#[test]
fn an_outcome_without_trouble_gives_status_0_or_1_and_no_message() {
    assert_eq!(status_and_err(Ok(true)), (0, String::new()), "(status, err) for Ok(true)");
    assert_eq!(status_and_err(Ok(false)), (1, String::new()), "(status, err) for Ok(false)");
}

/// Write one line to `err`, with `error: ` and the trouble's message. This applies to a bad file,
/// and also to a failed write, such as to a full disk.
#[test]
fn trouble_gives_status_2_and_a_message() {
    let expected = (2, "error: \"a.txt\": there is no puzzle in it\n".to_string());
    assert_eq!(status_and_err(empty_file()), expected, "(status, err) for an empty file");
    let full_disk = Err(Trouble::Output(io::Error::other("the disk is full")));
    let expected = (2, "error: cannot write: the disk is full\n".to_string());
    assert_eq!(status_and_err(full_disk), expected, "(status, err) for a full disk");
}

/// Writing the message to `err` can fail too. Ignore that failure, so that a script still gets the
/// status.
#[test]
fn trouble_gives_status_2_even_if_the_message_cannot_be_written() {
    assert_eq!(exit_status(empty_file(), &mut ClosedPipe), 2);
}

/// A program such as `head` closes the pipe when it has all the lines that it wants. The next write
/// then fails with `ErrorKind::BrokenPipe`, but nothing has gone wrong.
#[test]
fn a_closed_pipe_gives_status_0_and_no_message() {
    let closed = Err(Trouble::Output(ErrorKind::BrokenPipe.into()));
    assert_eq!(status_and_err(closed), (0, String::new()), "(status, err) for a closed pipe");
}

// Checks: what is given

/// The user asked for the help, so it is the command's output and not an error.
#[test]
fn the_help_goes_to_out_with_status_0() {
    let (status, out, err) = usage("--help");
    assert_eq!((status, err.as_str()), (0, ""), "(status, err)");
    assert!(out.contains("Usage"), "`out` got {out:?}");
}

/// The message quotes the bad argument, but a control character in it must not reach the terminal.
#[test]
fn a_bad_argument_is_quoted_safely_on_err_with_status_2() {
    let (status, out, err) = usage("lots\r");
    assert_eq!((status, out.as_str()), (2, ""), "(status, out)");
    assert!(
        err.contains("lots") && err.ends_with('\n') && !err.contains('\r'),
        "`err` got {err:?}"
    );
}
