//! Solving a board as a person would, for hints and levels.
//!
//! | File | Its job |
//! |---|---|
//! | `step`, `position` | A deduction; the values and candidates that it changes |
//! | `singles`, `locked`, `sets`, `sums` | The techniques |
//! | `solver` | Those in order, from the easiest, and trials |
//! | `report` | Hints and explanations |

mod locked;
mod position;
mod report;
mod sets;
mod singles;
mod solver;
mod step;
mod sums;

pub use self::position::Position;
pub use self::report::{Explanation, Hint};
pub(super) use self::solver::Solver;
pub use self::step::{Effect, Step, Technique};
