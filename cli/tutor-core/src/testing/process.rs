//! Running a program that may never end, or print without end.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

/// How much of each end of a program's output is read. The verdict is at the very end.
const MOST_OUTPUT: u64 = 4 << 20;

/// A program that prints more than this is stopped, before it fills the disk.
const FLOOD: u64 = 64 << 20;

pub struct Ended {
    /// `None` if it was killed at the deadline.
    pub status: Option<ExitStatus>,
    /// Whether it was stopped for printing too much.
    pub flooded: bool,
    /// Standard output and standard error together.
    pub output: String,
}

impl Ended {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    pub fn timed_out(&self) -> bool {
        self.status.is_none()
    }
}

/// Runs cargo to its end. At the deadline it is killed, with its compilers.
pub fn run_build(mut command: Command, deadline: Option<Instant>) -> Result<Ended> {
    if deadline.is_some() {
        limits::lead_a_group(&mut command);
    }
    run(command, deadline, |_| {})
}

/// Runs a learner's code to its end, or to the deadline.
pub fn run_confined(command: Command, deadline: Instant) -> Result<Ended> {
    run(command, Some(deadline), limits::confine)
}

fn run(mut command: Command, deadline: Option<Instant>, started: fn(&Child)) -> Result<Ended> {
    // A file, since a pipe would have to be drained, and stays open while any grandchild lives.
    let log = tempfile::tempfile()?;
    command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log.try_clone()?);
    let mut child =
        command.spawn().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    started(&child);
    let is_flooded = || log.metadata().map(|log| log.len() >= FLOOD);
    let status = loop {
        if let Some(status) = child.try_wait()? {
            break Some(status);
        }
        let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_late || is_flooded()? {
            limits::kill_group(&child);
            child.kill()?;
            let status = child.wait()?;
            break (!is_late).then_some(status);
        }
        thread::sleep(Duration::from_millis(2));
    };
    Ok(Ended { status, flooded: is_flooded()?, output: both_ends(&log)? })
}

/// The text of a file, less the middle of a very long one.
fn both_ends(mut log: &File) -> Result<String> {
    let second_start = log.metadata()?.len().saturating_sub(MOST_OUTPUT).max(MOST_OUTPUT);
    let mut output = Vec::new();
    for start in [0, second_start] {
        log.seek(SeekFrom::Start(start))?;
        log.take(MOST_OUTPUT).read_to_end(&mut output)?;
    }
    Ok(String::from_utf8_lossy(&output).into())
}

/// These guard against accidents, not attacks. If one cannot be set, the deadline still holds.
#[cfg(target_os = "linux")]
mod limits {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process_group, prlimit};

    pub fn lead_a_group(command: &mut Command) {
        command.process_group(0);
    }

    pub fn kill_group(child: &Child) {
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }

    /// A loop that pushes or writes for ever would fill the machine before its time was up.
    pub fn confine(child: &Child) {
        for (resource, most) in
            [(Resource::As, 2 << 30), (Resource::Fsize, super::FLOOD), (Resource::Core, 0)]
        {
            let limit = Rlimit { current: Some(most), maximum: Some(most) };
            let _ = prlimit(Some(Pid::from_child(child)), resource, limit);
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod limits {
    use std::process::{Child, Command};

    pub fn lead_a_group(_: &mut Command) {}
    pub fn kill_group(_: &Child) {}
    pub fn confine(_: &Child) {}
}
