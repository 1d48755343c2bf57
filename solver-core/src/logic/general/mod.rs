//! Finding steps on any board, using only the groups of cells that its rules define.
//!
//! | File | Purpose |
//! |---|---|
//! | `board` | The values and the candidates |
//! | `singles`, `locked`, `sets`, `sums` | The techniques |
//! | `solver`, `trial` | Applying the techniques from the easiest up, and trying a candidate when none of them applies |
//! | `state` | The methods that a [`Position`](super::Position) calls |

mod board;
mod locked;
mod rules;
mod sets;
mod singles;
mod solver;
mod state;
mod sums;
mod trial;

pub use self::solver::Solver;
pub use self::state::State;
