//! Threads finish in any order, so collect their results in the order of the work.

use std::thread;

use clap::{Arg, Command, value_parser};
pub use elective_program_2::*;

/// The result of `work` on each of `items`, in their order, worked out by at most `jobs` threads
/// that run side by side. A `jobs` of 0 is taken for 1.
///
/// # Panics
///
/// If `work` does.
pub fn parallel_map<T: Sync, R: Send>(
    items: &[T],
    jobs: usize,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    // Round up, or the remainder needs more threads. And `chunks` refuses a length of 0.
    let length = items.len().div_ceil(jobs.max(1)).max(1);
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for chunk in items.chunks(length) {
            threads.push(scope.spawn(|| chunk.iter().map(&work).collect::<Vec<R>>()));
        }
        // Only now, when all have started, wait for each in turn.
        let mut results = Vec::new();
        for thread in threads {
            results.extend(thread.join().expect("the work panicked"));
        }
        results
    })
}

/// The answers of [`solve_each`], worked out by at most `jobs` threads.
pub fn solve_in_parallel(entries: &[Entry], nodes: u64, jobs: usize) -> Vec<Answer> {
    let solver = Solver::with_budget(nodes);
    parallel_map(entries, jobs, |entry| solver.solve(&entry.puzzle))
}

/// [`command`], and also `--jobs`: a `u8` from 1 up, which is 1 unless it is given.
pub fn command_with_jobs() -> Command {
    let jobs = Arg::new("jobs")
        .long("jobs")
        .value_parser(value_parser!(u8).range(1..))
        .default_value("1")
        .help("How many threads to solve on");
    command().arg(jobs)
}
