//! Threads finish in any order, but their results must be in the order of the items.

use std::thread;

use clap::{Arg, Command, value_parser};
pub use elective_program_2::*;

/// Calls `work` once on each item, and returns the results in the order of the items.
///
/// At most `jobs` threads share the work, and they run at the same time. If `jobs` is 0, it is
/// treated as 1.
///
/// # Panics
///
/// Panics if `work` panics.
pub fn parallel_map<T: Sync, R: Send>(
    items: &[T],
    jobs: usize,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    // Rounding down would make more chunks than jobs. `chunks` panics if the length is 0.
    let length = items.len().div_ceil(jobs.max(1)).max(1);
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for chunk in items.chunks(length) {
            threads.push(scope.spawn(|| chunk.iter().map(&work).collect::<Vec<R>>()));
        }
        // Every thread has started, so the others keep working while we wait for one.
        let mut results = Vec::new();
        for thread in threads {
            results.extend(thread.join().expect("the work panicked"));
        }
        results
    })
}

/// Returns the same answers as [`solve_each`], but shares the puzzles among `jobs` threads, as
/// [`parallel_map`] does. Each puzzle has its own budget of `nodes`.
pub fn solve_in_parallel(entries: &[Entry], nodes: u64, jobs: usize) -> Vec<Answer> {
    let solver = Solver::with_budget(nodes);
    parallel_map(entries, jobs, |entry| solver.solve(&entry.puzzle))
}

/// Returns [`command`] with one more argument, `jobs`, which is written as `--jobs 4`.
///
/// Its value is a `u8` that is at least 1, and its default is 1.
pub fn command_with_jobs() -> Command {
    let jobs = Arg::new("jobs")
        .long("jobs")
        .value_parser(value_parser!(u8).range(1..))
        .default_value("1")
        .help("How many threads to solve on");
    command().arg(jobs)
}
