//! Running a program that may never end, or may never stop printing.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::limits;

/// How many bytes we read from each end of a program's output. The result of a test is at the very
/// end.
const BYTES_FROM_EACH_END: u64 = 4 << 20;

/// A program that prints more than this is stopped, before it fills the disk.
pub(super) const OUTPUT_LIMIT: u64 = 64 << 20;

pub const PRINTED_TOO_MUCH: &str = "it was stopped after printing 64 MB";

/// How often we add up the processes and the memory of a shell command.
const CENSUS_INTERVAL: Duration = Duration::from_millis(50);

/// How a program ended.
pub struct Ended {
    /// `None` if it was killed for being late.
    pub status: Option<ExitStatus>,
    /// The limit that it went over, if it was stopped for that reason.
    pub excess: Option<&'static str>,
}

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

/// A program's input and output. We use files, because we would have to keep reading a pipe, and a
/// pipe stays open for as long as any child of the program is alive.
pub struct Streams {
    pub input: Option<File>,
    pub output: File,
    pub errors: File,
}

impl Streams {
    /// No input, and both kinds of output in one file.
    pub fn all_into(log: File) -> Result<Streams> {
        Ok(Streams { input: None, output: log.try_clone()?, errors: log })
    }

    fn is_too_full(&self) -> Result<bool> {
        Ok(self.output.metadata()?.len().max(self.errors.metadata()?.len()) >= OUTPUT_LIMIT)
    }
}

/// Runs cargo until it ends. At the deadline, cargo is killed. On Linux, so are its compilers.
pub fn run_build(mut command: Command, deadline: Option<Instant>) -> Result<Finished> {
    if deadline.is_some() {
        limits::use_new_process_group(&mut command);
    }
    run(command, deadline, |_| {})
}

/// Runs a learner's Rust code until it ends or the deadline passes. On Linux, this also limits its
/// memory and the size of its files.
pub fn run_with_limits(command: Command, deadline: Instant) -> Result<Finished> {
    run(command, Some(deadline), limits::limit_one_process)
}

fn run(command: Command, deadline: Option<Instant>, started: fn(&Child)) -> Result<Finished> {
    let streams = Streams::all_into(tempfile::tempfile()?)?;
    let mut child = spawn(command, &streams)?;
    started(&child);
    let is_late = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
    let Ended { status, excess } = wait(&mut child, &streams, is_late, |_| None)?;
    Ok(Finished { status, printed_too_much: excess.is_some(), output: both_ends(&streams.output)? })
}

/// The command that gives `line` to the system's shell.
pub fn shell_command(line: &str) -> Command {
    let mut command = Command::new(if cfg!(windows) { "cmd" } else { "sh" });
    // `cmd` has its own rules for quotes, so it must get the line unchanged.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(&mut command, format!("/S /C \"{line}\""));
    #[cfg(not(windows))]
    command.args(["-c", line]);
    command
}

/// Runs a command that may start other processes, until it ends or `is_late` returns true.
///
/// We cannot limit its address space as we do for Rust, because Java, Go and JavaScript reserve far
/// more than they use. So on Linux we watch how much memory its processes really use.
pub fn run_command(
    command: Command,
    streams: &Streams,
    is_late: impl FnMut() -> bool,
) -> Result<Ended> {
    let mut child = spawn(command, streams)?;
    limits::limit_files_and_time(&child);
    let mut last_census = Instant::now();
    let excess = |child: &Child| {
        (last_census.elapsed() >= CENSUS_INTERVAL).then(|| last_census = Instant::now())?;
        limits::excess_of_family(child)
    };
    let ended = wait(&mut child, streams, is_late, excess);
    // The command may have left a process running in the background.
    limits::kill_group(&child);
    ended
}

fn spawn(mut command: Command, streams: &Streams) -> Result<Child> {
    let input = streams.input.as_ref().map(File::try_clone).transpose()?;
    command.stdin(input.map_or(Stdio::null(), Stdio::from));
    command.stdout(streams.output.try_clone()?).stderr(streams.errors.try_clone()?);
    command.spawn().with_context(|| format!("cannot run {:?}", command.get_program()))
}

fn wait(
    child: &mut Child,
    streams: &Streams,
    mut is_late: impl FnMut() -> bool,
    mut other_excess: impl FnMut(&Child) -> Option<&'static str>,
) -> Result<Ended> {
    loop {
        let status = child.try_wait()?;
        let excess = streams.is_too_full()?.then_some(PRINTED_TOO_MUCH);
        if status.is_some() {
            return Ok(Ended { status, excess });
        }
        let excess = excess.or_else(|| other_excess(child));
        if excess.is_some() || is_late() {
            limits::kill_family(child);
            child.kill()?;
            let status = child.wait()?;
            return Ok(Ended { status: excess.map(|_| status), excess });
        }
        thread::sleep(Duration::from_millis(2));
    }
}

/// The text of a file. If the file is very long, its middle is left out.
pub fn both_ends(mut log: &File) -> Result<String> {
    let second_start =
        log.metadata()?.len().saturating_sub(BYTES_FROM_EACH_END).max(BYTES_FROM_EACH_END);
    let mut output = Vec::new();
    for start in [0, second_start] {
        log.seek(SeekFrom::Start(start))?;
        log.take(BYTES_FROM_EACH_END).read_to_end(&mut output)?;
    }
    Ok(String::from_utf8_lossy(&output).into())
}
