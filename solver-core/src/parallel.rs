//! Sharing a list of tasks between threads, for the few long jobs whose callers ask for that.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

/// The result of `work` for each task, in their order. The calling thread is one of the `threads`.
pub fn map<T: Sync, R: Send>(threads: usize, tasks: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&it| it < tasks.len());
    let share = || Vec::from_iter(std::iter::from_fn(take).map(|it| (it, work(&tasks[it]))));
    let mut results = thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, share).ok();
        let others = Vec::from_iter((1..threads.min(tasks.len())).filter_map(spawn));
        let mut results = share();
        for other in others {
            results.extend(other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
