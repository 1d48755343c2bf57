//! The implementation of the `sudoku` command, which handles arguments, files, threads and the
//! terminal. All the code that is about Sudoku itself is in `solver-core`.
//!
//! This crate is a library only so that the man pages can be generated from [`command_line`]. Its
//! API is not stable.
//!
//! The module `commands` calls `run`, and `run` calls `output`. No calls go in the other direction.
//! Errors are returned to `main`.

mod commands;
mod error;
mod escape;
mod output;
mod run;
mod status;

pub use commands::{command_line, execute};
pub use error::Error;
pub use escape::escape_controls;
pub use status::Status;
