//! Limiting the resources of a child process, and stopping it together with its own children.
//!
//! Only Linux has all of these limits. If one cannot be set, the deadline still applies.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod system;

pub use system::*;
