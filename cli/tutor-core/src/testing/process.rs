//! Running a program that may never end, or may never stop printing.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

/// How many bytes we read from each end of a program's output. The result of a test is at the very
/// end.
const BYTES_FROM_EACH_END: u64 = 4 << 20;

/// A program that prints more than this is stopped, before it fills the disk.
const OUTPUT_LIMIT: u64 = 64 << 20;

/// How a program ended, and what it printed.
pub struct Finished {
    /// `None` if it was killed at the deadline.
    pub status: Option<ExitStatus>,
    /// Whether it was stopped for printing too much.
    pub printed_too_much: bool,
    /// Standard output and standard error together.
    pub output: String,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    pub fn timed_out(&self) -> bool {
        self.status.is_none()
    }
}

/// Runs cargo until it ends. At the deadline, cargo is killed. On Linux, so are its compilers.
pub fn run_build(mut command: Command, deadline: Option<Instant>) -> Result<Finished> {
    if deadline.is_some() {
        limits::use_new_process_group(&mut command);
    }
    run(command, deadline, |_| {})
}

/// Runs a learner's code until it ends or the deadline passes. On Linux, this also limits its
/// memory and the size of its files.
pub fn run_with_limits(command: Command, deadline: Instant) -> Result<Finished> {
    run(command, Some(deadline), limits::limit_resources)
}

fn run(mut command: Command, deadline: Option<Instant>, started: fn(&Child)) -> Result<Finished> {
    // The output goes to a file. We would have to keep reading a pipe, and a pipe stays open for as
    // long as any child of the program is alive.
    let log = tempfile::tempfile()?;
    command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log.try_clone()?);
    let mut child =
        command.spawn().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    started(&child);
    let has_printed_too_much = || log.metadata().map(|log| log.len() >= OUTPUT_LIMIT);
    let status = loop {
        if let Some(status) = child.try_wait()? {
            break Some(status);
        }
        let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_late || has_printed_too_much()? {
            limits::kill_group(&child);
            child.kill()?;
            let status = child.wait()?;
            break (!is_late).then_some(status);
        }
        thread::sleep(Duration::from_millis(2));
    };
    Ok(Finished { status, printed_too_much: has_printed_too_much()?, output: both_ends(&log)? })
}

/// The text of a file. If the file is very long, its middle is left out.
fn both_ends(mut log: &File) -> Result<String> {
    let second_start =
        log.metadata()?.len().saturating_sub(BYTES_FROM_EACH_END).max(BYTES_FROM_EACH_END);
    let mut output = Vec::new();
    for start in [0, second_start] {
        log.seek(SeekFrom::Start(start))?;
        log.take(BYTES_FROM_EACH_END).read_to_end(&mut output)?;
    }
    Ok(String::from_utf8_lossy(&output).into())
}

/// These limits guard against accidents, not attacks. If one cannot be set, the deadline still
/// applies.
#[cfg(target_os = "linux")]
mod limits {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process_group, prlimit};

    pub fn use_new_process_group(command: &mut Command) {
        command.process_group(0);
    }

    pub fn kill_group(child: &Child) {
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }

    /// Without these limits, an endless loop could fill the memory or the disk before the deadline.
    pub fn limit_resources(child: &Child) {
        for (resource, most) in
            [(Resource::As, 2 << 30), (Resource::Fsize, super::OUTPUT_LIMIT), (Resource::Core, 0)]
        {
            let limit = Rlimit { current: Some(most), maximum: Some(most) };
            let _ = prlimit(Some(Pid::from_child(child)), resource, limit);
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod limits {
    use std::process::{Child, Command};

    pub fn use_new_process_group(_: &mut Command) {}
    pub fn kill_group(_: &Child) {}
    pub fn limit_resources(_: &Child) {}
}
