//! Lesson program-3: threads.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Condvar, Mutex};
use std::time::Duration;
use std::{panic, thread};

use elective_program_3::*;
use fixtures::{CLASHING, DEAD, EASY, HARDEST, TWO_WAYS, lines, parse};
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// Five puzzles, of which only the first and the last are proper.
fn mixed_entries() -> Vec<Entry> {
    let puzzles = [EASY, TWO_WAYS, CLASHING, DEAD, HARDEST];
    (1..).zip(puzzles).map(|(line, puzzle)| Entry { line, puzzle: parse(puzzle) }).collect()
}

/// A count that threads can wait for, so that a test can decide the order in which they finish.
#[derive(Default)]
struct Counter {
    count: Mutex<usize>,
    changed: Condvar,
}

impl Counter {
    fn add_one(&self) {
        *self.count.lock().unwrap() += 1;
        self.changed.notify_all();
    }

    /// Waits until the count reaches `goal`, and returns whether it did. The time limit is there so
    /// that code with too few threads does not wait for ever.
    fn wait_for(&self, goal: usize) -> bool {
        let (count, limit) = (self.count.lock().unwrap(), Duration::from_secs(3));
        *self.changed.wait_timeout_while(count, limit, |count| *count < goal).unwrap().0 >= goal
    }
}

/// Starts a thread, and returns the number in its id, which prints as `ThreadId(7)`.
fn next_thread_number() -> Option<u64> {
    let id = thread::spawn(|| thread::current().id()).join().unwrap();
    format!("{id:?}").strip_prefix("ThreadId(")?.strip_suffix(')')?.parse().ok()
}

/// Counts the threads that `action` starts.
///
/// Rust numbers threads in the order in which they start, so the count is the gap between a thread
/// from before the action and one from after it. Other tests may start threads in that gap, so this
/// takes the smallest of many counts.
fn threads_started_by(action: impl Fn()) -> Option<u64> {
    let count = |_| {
        let before = next_thread_number()?;
        action();
        next_thread_number()?.checked_sub(before + 1)
    };
    (0..50).filter_map(count).min()
}

// Checks: parallel_map

/// Each item gives one result, at the same index as the item. This holds even if the items cannot
/// be divided equally among the threads.
#[test]
fn the_results_are_the_same_as_those_of_an_ordinary_map() {
    for jobs in 1..=4 {
        let squares = parallel_map(&[1, 2, 3, 4, 5, 6, 7], jobs, |number| number * number);
        assert_eq!(squares, [1, 4, 9, 16, 25, 36, 49], "the squares of 1 to 7, with {jobs} jobs");
    }
}

/// There may be more jobs than items, or no items at all. Do not ask for chunks of length 0, because
/// `chunks(0)` panics.
#[test]
fn there_may_be_few_items_or_none() {
    let double = |number: &u32| 2 * number;
    assert_eq!(parallel_map(&[1, 2], 8, double), [2, 4], "2 items and 8 jobs");
    assert_eq!(parallel_map(&[], 8, double), [0; 0], "no items and 8 jobs");
}

/// If `jobs` is 0, use 1 in its place. Otherwise you may divide by 0, or start no thread.
#[test]
fn zero_jobs_still_give_every_result() {
    assert_eq!(parallel_map(&[1, 2], 0, |number| 2 * number), [2, 4], "1 and 2, doubled");
}

/// Give each item to exactly one thread, so that no work is done twice.
#[test]
fn work_is_called_once_for_each_item() {
    let calls = Mutex::new(0);
    parallel_map(&[(); 11], 3, |()| *calls.lock().unwrap() += 1);
    assert_eq!(calls.into_inner().unwrap(), 11, "the number of calls for 11 items and 3 jobs");
}

/// `jobs` is the most threads that you may use, and 0 is treated as 1. If the length of a chunk is
/// rounded down, the remaining items need extra threads.
#[test]
fn at_most_jobs_threads_do_the_work() {
    for jobs in 0..=4 {
        let threads = parallel_map(&[(); 11], jobs, |()| thread::current().id());
        let count = threads.iter().collect::<HashSet<_>>().len();
        assert!(count <= jobs.max(1), "{count} threads worked on 11 items, with {jobs} jobs");
    }
}

/// In this test, each item waits until all the items have begun. So use as many threads as `jobs`
/// allows. Start every thread before you join any, or they run one after another.
#[test]
fn with_a_job_for_each_item_all_the_items_run_at_the_same_time() {
    // It is reasonable to start no more threads than the computer has cores.
    let cores = thread::available_parallelism().map_or(1, usize::from);
    for jobs in 2..=cores.clamp(2, 4) {
        let begun = Counter::default();
        let saw_all_begin = parallel_map(&vec![(); jobs], jobs, |()| {
            begun.add_one();
            begun.wait_for(jobs)
        });
        let case = format!("whether each of {jobs} items saw all begin, with {jobs} jobs");
        assert_eq!(saw_all_begin, vec![true; jobs], "{case}");
    }
}

/// In this test, each item waits until the items after it are done. The results must be in the
/// order of the items, and not in the order in which the threads finish.
#[test]
fn the_results_keep_their_order_when_the_first_item_finishes_last() {
    let done = Counter::default();
    let results = parallel_map(&[('a', 2), ('b', 1), ('c', 0)], 3, |&(name, later_items)| {
        done.wait_for(later_items);
        done.add_one();
        name
    });
    assert_eq!(results, ['a', 'b', 'c']);
}

/// `join` returns an `Err` if its thread panicked, and then your function must panic too. Ignoring
/// the `Err` would lose results, and would move the later results to the wrong indexes.
#[test]
fn a_panic_in_the_work_is_not_hidden() {
    let halve = |number: &u32| {
        if number % 2 == 1 {
            // This is a panic that prints nothing.
            panic::resume_unwind(Box::new("an odd number"));
        }
        number / 2
    };
    // An unwritten function panics too, and this call keeps it from passing the test.
    parallel_map(&[2, 4], 2, halve);
    let returned = panic::catch_unwind(|| parallel_map(&[3, 4], 2, halve));
    assert!(
        returned.is_err(),
        "`work` panicked, but your function returned {:?}",
        returned.unwrap()
    );
}

// Checks: solve_in_parallel

/// Each puzzle has its own budget of `nodes`. So its answer does not depend on the other puzzles, or
/// on the number of threads.
#[test]
fn the_answers_are_those_of_solve_each_for_any_number_of_jobs() {
    let entries = mixed_entries();
    for nodes in [0, 1, 3, 10_000] {
        for jobs in 1..=4 {
            let answers = solve_in_parallel(&entries, nodes, jobs);
            assert_eq!(answers, solve_each(&entries, nodes), "with {jobs} jobs and {nodes} nodes");
        }
    }
}

/// These are the five puzzles of the previous lesson, so the answers are the same as there.
#[test]
fn three_jobs_give_the_five_answers_in_order() {
    let answers = solve_in_parallel(&mixed_entries(), 10_000, 3);
    let printed = answers.into_iter().map(|answer| match answer {
        Ok(solution) => solution.to_string(),
        Err(error) => word_for(error).to_string(),
    });
    assert_snapshot!("three_jobs", lines(printed));
}

/// The right answers are not enough, because `solve_each` gives those on one thread. Pass `jobs` on
/// to `parallel_map`.
#[test]
fn more_jobs_start_more_threads() {
    // Rust does not promise to number its threads in order. If it does not, nothing can be counted.
    if threads_started_by(|| thread::spawn(|| ()).join().unwrap()) != Some(1) {
        return;
    }
    let entries = [Entry { line: 1, puzzle: parse(CLASHING) }; 40];
    let threads = |jobs| threads_started_by(|| drop(solve_in_parallel(&entries, 1, jobs))).unwrap();
    let (with_one, with_four) = (threads(1), threads(4));
    assert!(
        with_four > with_one,
        "for 40 puzzles, you start {with_one} threads with 1 job, and {with_four} with 4 jobs"
    );
}

// Checks: command_with_jobs

/// The argument named `jobs` is parsed as a `u8`, and it may not be 0. In this test, `None` means
/// that the value was refused.
#[test]
fn jobs_are_from_1_to_255() {
    for (text, expected) in [("1", Some(1)), ("255", Some(255)), ("0", None), ("256", None)] {
        let matches = command_with_jobs().try_get_matches_from(["solve", "a.txt", "--jobs", text]);
        let jobs = matches.ok().and_then(|matches| matches.get_one::<u8>("jobs").copied());
        assert_eq!(jobs, expected, "with --jobs {text}");
    }
}

/// A user who does not write `--jobs` gets one thread.
#[test]
fn the_default_is_one_job() {
    let matches = command_with_jobs().try_get_matches_from(["solve", "a.txt"]);
    let matches = matches.expect("a file without --jobs was refused");
    assert_eq!(matches.get_one::<u8>("jobs"), Some(&1));
}

/// Add the new argument to your `command()`, because `run` needs both of the old arguments.
#[test]
fn the_command_still_accepts_a_file_and_a_budget() {
    let arguments = ["solve", "a.txt", "--budget", "50", "--jobs", "3"];
    let matches = command_with_jobs().try_get_matches_from(arguments);
    let matches = matches.unwrap_or_else(|error| panic!("{arguments:?} was refused: {error}"));
    assert_eq!(matches.get_one("file"), Some(&PathBuf::from("a.txt")), "the file");
    assert_eq!(matches.get_one::<u64>("budget"), Some(&50), "the budget");
}
