//! Building a lesson and running its tests, with a limit on everything that might not end.

pub mod bench;
pub mod cargo;
pub mod failure;
pub mod ledger;
pub mod process;
pub mod sandbox;
pub mod stage;
pub mod suite;
pub mod wording;
