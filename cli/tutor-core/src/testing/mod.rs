//! Building a lesson and running its tests, with limits on time, memory and output.

pub mod builder;
pub mod cargo;
pub mod failure;
pub mod fingerprint;
mod limits;
pub mod messages;
pub mod process;
pub mod sandbox;
pub mod scratch_copy;
pub mod suite;
