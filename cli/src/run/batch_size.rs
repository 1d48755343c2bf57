//! How many puzzles a thread takes at a time.

use std::time::{Duration, Instant};

/// The time that an adaptive batch should take. It is long enough that fetching a batch is cheap by
/// comparison, and short enough that no thread is left with much work after the others have
/// finished.
const PERIOD: Duration = Duration::from_millis(1);

const MAX_ADAPTIVE_SIZE: usize = 64;

#[derive(Clone, Copy)]
pub enum BatchSize {
    Fixed(usize),
    /// For commands in which one puzzle may take microseconds or minutes. The size grows while
    /// batches are fetched more often than once a `PERIOD`, and shrinks otherwise.
    Adaptive {
        size: usize,
        last_taken: Option<Instant>,
    },
}

impl BatchSize {
    pub const ONE: BatchSize = BatchSize::Fixed(1);
    pub const ADAPTIVE: BatchSize = BatchSize::Adaptive { size: 1, last_taken: None };

    /// Returns the size for the batch that is about to be read.
    pub(super) fn next(&mut self) -> usize {
        match self {
            BatchSize::Fixed(size) => *size,
            BatchSize::Adaptive { size, last_taken } => {
                let is_quick =
                    last_taken.replace(Instant::now()).is_some_and(|time| time.elapsed() < PERIOD);
                *size = if is_quick { *size + 1 } else { *size / 2 }.clamp(1, MAX_ADAPTIVE_SIZE);
                *size
            }
        }
    }
}
