//! The limits on macOS and Windows, where we have only the deadline.

use std::process::{Child, Command};

pub fn use_new_process_group(_: &mut Command) {}
pub fn kill_group(_: &Child) {}
pub fn limit_one_process(_: &Child) {}
pub fn limit_files_and_time(_: &Child) {}

pub fn excess_of_family(_: &Child) -> Option<&'static str> {
    None
}

/// Kills the processes that a shell has started, which would otherwise run for ever.
pub fn kill_family(child: &Child) {
    let id = child.id().to_string();
    let _ = if cfg!(windows) {
        Command::new("taskkill").args(["/T", "/F", "/PID", &id]).output()
    } else {
        Command::new("pkill").args(["-KILL", "-P", &id]).output()
    };
}
