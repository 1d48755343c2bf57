//! Lesson program-3: threads.

use std::collections::HashSet;
use std::path::Path;
use std::sync::{Condvar, Mutex};
use std::time::Duration;
use std::{io, panic, thread};

use elective_program_3::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

const MIXED: &str = "../../../../fixtures/files/mixed.txt";

/// A count that threads can wait on, so that a test decides who goes when.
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

    /// Says whether the count came to `goal`. Right code never waits the time out: that is only
    /// there so that wrong code fails, and does not hang.
    fn wait_for(&self, goal: usize) -> bool {
        let (count, patience) = (self.count.lock().unwrap(), Duration::from_secs(3));
        *self.changed.wait_timeout_while(count, patience, |count| *count < goal).unwrap().0 >= goal
    }
}

// Checks: parallel_map

/// Each item gives one result, in its own place, even if the items do not divide evenly among
/// the threads.
#[test]
fn the_results_are_those_of_a_plain_map() {
    for jobs in 1..=4 {
        let squares = parallel_map(&[1, 2, 3, 4, 5, 6, 7], jobs, |number| number * number);
        assert_eq!(squares, [1, 4, 9, 16, 25, 36, 49], "the squares of 1 to 7, with {jobs} jobs");
    }
}

/// There may be more jobs than items, or no items, and 0 jobs are taken for 1. Neither divide by
/// 0, nor ask for chunks of 0.
#[test]
fn there_may_be_few_items_or_none() {
    let double = |number: &u32| 2 * number;
    assert_eq!(parallel_map(&[1, 2], 8, double), [2, 4], "2 items and 8 jobs");
    assert_eq!(parallel_map(&[], 8, double), [0; 0], "no items");
    assert_eq!(parallel_map(&[1, 2], 0, double), [2, 4], "2 items and 0 jobs");
}

/// `jobs` is a limit. If the length of a chunk is rounded down, the remainder needs more threads.
#[test]
fn each_item_is_worked_on_once_by_at_most_jobs_threads() {
    for jobs in 1..=4 {
        let calls = Mutex::new(Vec::new());
        parallel_map(&[(); 11], jobs, |()| calls.lock().unwrap().push(thread::current().id()));
        let calls = calls.into_inner().unwrap();
        assert_eq!(calls.len(), 11, "the calls of `work` for 11 items");
        let threads = HashSet::<_>::from_iter(calls).len();
        assert!(threads <= jobs, "{threads} threads worked on 11 items, with {jobs} jobs");
    }
}

/// Here each of two items waits for the other to begin. Start every thread before you join any,
/// or they run one after another.
#[test]
fn the_threads_run_side_by_side() {
    let begun = Counter::default();
    let met = parallel_map(&[(); 2], 2, |()| {
        begun.add_one();
        begun.wait_for(2)
    });
    assert_eq!(met, [true, true], "whether each item saw the other begin");
}

/// Here each item waits until those after it are done. The results keep the order of the items,
/// and not the order of finishing.
#[test]
fn the_last_to_finish_can_be_the_first_result() {
    let done = Counter::default();
    let results = parallel_map(&[('a', 2), ('b', 1), ('c', 0)], 3, |&(name, later_items)| {
        done.wait_for(later_items);
        done.add_one();
        name
    });
    assert_eq!(results, ['a', 'b', 'c']);
}

/// `join` gives an `Err` if its thread panicked. Panic in turn: to pass over it would lose results,
/// and put the later ones in the wrong places.
#[test]
fn a_panic_in_the_work_is_not_hidden() {
    let halves = |numbers: [u32; 2]| {
        parallel_map(&numbers, 2, |&number| {
            if number % 2 == 1 {
                // A panic that prints nothing.
                panic::resume_unwind(Box::new("an odd number"));
            }
            number / 2
        })
    };
    assert_eq!(halves([2, 4]), [1, 2], "the results if nothing panics");
    assert_eq!(panic::catch_unwind(|| halves([3, 4])).ok(), None, "the results after a panic");
}

// Checks: solve_in_parallel

/// Each puzzle has a whole budget of its own, so its answer depends neither on its neighbours nor
/// on the number of threads.
#[test]
fn the_answers_are_the_same_for_any_number_of_jobs() {
    let entries = read_file(Path::new(MIXED)).unwrap();
    for nodes in [0, 1, 3, 10_000] {
        for jobs in 1..=6 {
            let answers = solve_in_parallel(&entries, nodes, jobs);
            assert_eq!(answers, solve_each(&entries, nodes), "with {jobs} jobs and {nodes} nodes");
        }
    }
}

// Checks: command_with_jobs

/// The argument `jobs` is parsed as a `u8`, is 1 unless `--jobs` is given, and may not be 0.
#[test]
fn jobs_are_from_1_to_255() {
    let jobs = |options: &[&str]| {
        let matches = command_with_jobs().try_get_matches_from([&["solve", "a"], options].concat());
        matches.ok()?.get_one::<u8>("jobs").copied()
    };
    assert_eq!(jobs(&[]), Some(1), "with no --jobs");
    for (text, expected) in [("1", Some(1)), ("255", Some(255)), ("0", None), ("256", None)] {
        assert_eq!(jobs(&["--jobs", text]), expected, "with --jobs {text}");
    }
}

// Checks: solve_in_parallel, command_with_jobs

/// The new command has all that the old one had, and prints the same lines in the same order.
#[test]
fn three_jobs_print_what_one_would() {
    let matches = command_with_jobs().try_get_matches_from(["solve", MIXED, "--jobs", "3"]);
    let matches = matches.expect("a file and --jobs 3 should be accepted");
    let mut out = Vec::new();
    run(
        &matches,
        &|entries, nodes| solve_in_parallel(entries, nodes, 3),
        &mut out,
        &mut io::sink(),
    )
    .unwrap();
    assert_snapshot!("three_jobs", String::from_utf8_lossy(&out));
}
