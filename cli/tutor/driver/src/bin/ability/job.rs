//! What the tutor asks for.

use lesson_06::Grid;

/// A puzzle, and how far to go with it.
#[cfg_attr(not(feature = "lesson-12"), expect(dead_code, reason = "only a search has limits"))]
pub struct Job {
    pub puzzle: Grid,
    pub nodes: u64,
    pub steps: usize,
}
