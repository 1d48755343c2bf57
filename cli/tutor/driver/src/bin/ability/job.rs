//! The arguments that the tutor gives to this program.

use lesson_06::Grid;

/// A puzzle, how many nodes a search may visit, and how many steps a trace shows.
#[cfg_attr(not(feature = "lesson-12"), expect(dead_code, reason = "only a search has limits"))]
pub struct Job {
    pub puzzle: Grid,
    pub nodes: u64,
    pub steps: usize,
}
