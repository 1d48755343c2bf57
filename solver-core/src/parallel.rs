//! Sharing a list of tasks between threads. Only a few long jobs do this, and only when their
//! caller asks for threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

/// Runs `work` on each task, and returns the results in the order of the tasks. The calling thread
/// counts as one of the `threads`.
pub fn map<T: Sync, R: Send>(threads: usize, tasks: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < tasks.len());
    let share =
        || std::iter::from_fn(take).map(|index| (index, work(&tasks[index]))).collect::<Vec<_>>();
    let mut results = thread::scope(|scope| {
        // If the system cannot start a thread, the other threads do its share of the work.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, share).ok();
        let others: Vec<_> = (1..threads.min(tasks.len())).filter_map(spawn).collect();
        let mut results = share();
        for other in others {
            results.extend(other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
