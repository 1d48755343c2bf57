//! Finding steps on any board, from the groups of cells and the constraints that its rules define.
//!
//! | File | Purpose |
//! |---|---|
//! | `board` | The values and the candidates |
//! | `argument` | One use of a technique, which can be tried again on another board |
//! | `singles`, `locked`, `sets`, `sums` | The techniques that decide a level |
//! | `clues`, `fillings`, `sandwich` | The same for lines, dots and outside clues |
//! | `solver`, `trial` | Applying those from the easiest up, and trying a candidate when none of them applies |
//! | `named` | Fish, wings and the other patterns that the teacher prefers to a trial |
//! | `proof`, `teacher` | Finding few steps that lead to a digit or to a contradiction |
//! | `state` | The methods that a [`Position`](super::Position) calls |

mod argument;
mod board;
mod clues;
mod fillings;
mod locked;
mod named;
mod proof;
mod sandwich;
mod sets;
mod singles;
mod solver;
mod state;
mod sums;
mod teacher;
mod trial;

pub use self::solver::Solver;
pub use self::state::State;
