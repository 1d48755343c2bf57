//! Pipes: slow ones, endless ones, closed ones, and the order of what comes out.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use fixtures::*;
use pretty_assertions::assert_eq;

use solver_core::lanes::SimdLevel;

use crate::{command, finish, sudoku};

/// A timeout that makes a test fail if the command hangs. It is far too long to measure speed.
const TIMEOUT: Duration = Duration::from_secs(120);

/// Starts `sudoku`. Its output is closed when the receiver is dropped.
fn start(arguments: &str) -> (Child, Receiver<String>) {
    let mut child =
        command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (output, (sender, receiver)) = (child.stdout.take().unwrap(), mpsc::sync_channel(1024));
    thread::spawn(move || {
        BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    (child, receiver)
}

#[test]
fn each_puzzle_is_answered_before_the_next_arrives() {
    let (mut child, answers) = start("check --jobs 2");
    let block = lines((0..9).map(|row| &DEAD[9 * row..][..9]));
    for (puzzle, verdict) in [(EASY, "unique"), (&block, "unsolvable"), (TWO_WAYS, "multiple")] {
        writeln!(child.stdin.as_mut().unwrap(), "{puzzle}").unwrap();
        assert_eq!(answers.recv_timeout(TIMEOUT).unwrap(), verdict);
    }
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn closing_the_pipe_ends_endless_work_with_status_0() {
    let empty = ".".repeat(81);
    for arguments in ["generate --seed 1 -n 99999999999", &format!("count --list {empty} {empty}")]
    {
        let (mut child, answers) = start(arguments);
        assert_eq!(answers.recv_timeout(TIMEOUT).unwrap().len(), 81);
        drop(answers);
        assert_eq!(child.wait().unwrap().code(), Some(0), "{arguments}");
    }
}

#[test]
fn closing_the_pipe_ends_the_run_while_the_input_is_still_open() {
    // With 200, more workers wait for input than there will ever be lines.
    for jobs in [1, 200] {
        let mut solve = command(&format!("solve --jobs {jobs}"));
        let mut child = solve.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        drop(child.stdout.take());
        let (sender, exited) = mpsc::channel();
        thread::spawn(move || sender.send(child.wait().unwrap().code()));
        // A process that another test is starting may hold the pipe open for a moment, so one
        // answer may not be enough.
        let status = (0..TIMEOUT.as_secs()).find_map(|_| {
            let _ = writeln!(input, "{TWO_WAYS}");
            exited.recv_timeout(Duration::from_secs(1)).ok()
        });
        assert_eq!(status, Some(Some(1)), "{jobs} jobs");
    }
}

#[test]
fn no_engine_level_or_thread_count_changes_a_byte() {
    let sparse = format!("{:.<81}", &HARD[..50]);
    let kinds = [HARD, EASY, "12", CLASHING, TWO_WAYS, DEAD, MEDIUM, &sparse];
    let input: Vec<&str> = kinds.into_iter().cycle().take(48).collect();
    // With 400 threads, even the batches of the `lanes` engine are shorter than this input.
    let others = ["--engine dlx", "--engine lessons --jobs 5", "--jobs 1", "--jobs 400"];
    for name in ["solve --any --format json", "count --list --limit 9", "generate --seed 3 -n 48"] {
        let input = if name.starts_with("generate") { &[] } else { &input[..] };
        let expected = sudoku(&format!("{name} --engine lessons --jobs 1"), input);
        assert!(expected.out.lines().count() >= 48);
        for options in others {
            assert_eq!(sudoku(&format!("{name} {options}"), input), expected, "{options}");
        }
        for level in SimdLevel::available() {
            let mut forced = command(name);
            forced.env("SUDOKU_SIMD", level.to_string());
            assert_eq!(finish(forced, &input.join("\n")), expected, "{level}");
        }
    }
}

#[test]
fn a_level_that_does_not_exist_is_refused() {
    let mut forced = command("generate");
    forced.env("SUDOKU_SIMD", "mmx");
    let run = finish(forced, "");
    assert_eq!(run.answers(), (vec![], 2));
    assert!(run.err.starts_with("SUDOKU_SIMD: \"mmx\" is not a SIMD level"), "{}", run.err);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn memory_does_not_grow_with_the_input() {
    const PUZZLES: usize = 500_000; // 41 MB
    let (mut child, answers) = start("convert --jobs 2");
    let mut input = child.stdin.take().unwrap();
    let feeder = thread::spawn(move || {
        let thousand = format!("{EASY}\n").repeat(1_000);
        (0..PUZZLES / 1_000).for_each(|_| input.write_all(thousand.as_bytes()).unwrap());
        input
    });
    (0..PUZZLES).for_each(|_| assert_eq!(answers.recv_timeout(TIMEOUT).unwrap(), EASY));
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let kilobytes: u64 = parse(peak.trim_end_matches("kB").trim());
    drop(feeder.join());
    assert!(child.wait().unwrap().success());
    assert!(kilobytes < 24_000, "the peak was {kilobytes} kB");
}
