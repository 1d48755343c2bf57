//! How many puzzles a thread takes at a time.

use std::time::{Duration, Instant};

/// About how often a paced batch is taken: seldom enough that taking it costs little, and often
/// enough that no thread is left alone with much work at the end.
const PERIOD: Duration = Duration::from_millis(1);

const LARGEST_PACED: usize = 64;

#[derive(Clone, Copy)]
pub enum BatchSize {
    Fixed(usize),
    /// For puzzles that may take microseconds or minutes. It grows while batches are taken in quick
    /// succession, and shrinks when they are not.
    Paced {
        size: usize,
        last_taken: Option<Instant>,
    },
}

impl BatchSize {
    pub const ONE: BatchSize = BatchSize::Fixed(1);
    pub const PACED: BatchSize = BatchSize::Paced { size: 1, last_taken: None };

    /// The size of a batch that is taken now.
    pub(super) fn next(&mut self) -> usize {
        match self {
            BatchSize::Fixed(size) => *size,
            BatchSize::Paced { size, last_taken } => {
                let is_quick =
                    last_taken.replace(Instant::now()).is_some_and(|it| it.elapsed() < PERIOD);
                *size = if is_quick { *size + 1 } else { *size / 2 }.clamp(1, LARGEST_PACED);
                *size
            }
        }
    }
}
