//! Building a learner's program, and giving calls to it.
//!
//! The program's input and output are files, and not pipes. So it does not matter whether the
//! program flushes each answer, reads all its input first, or answers one call and then ends.

use std::io::{Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use failures::Failure;

use super::reply::Reply;
use super::vectors::Case;
use crate::language::Settings;
use crate::terminal::printable;
use crate::testing::cargo::Diagnostic;
use crate::testing::process::{self, Streams};
use crate::testing::sandbox::Sandbox;

/// How long a build may take.
const BUILD_LIMIT: Duration = Duration::from_secs(120);

/// How many lines we show of the messages from a build that fails.
const BUILD_LINES: usize = 30;

/// In a run with many calls, we wait for only a fifth of each time limit. The call that seems to
/// hang then gets the whole limit in its own run.
const HASTE: u32 = 5;

pub struct Program {
    /// The folder in which its commands run.
    pub folder: PathBuf,
    pub settings: Settings,
    pub sandbox: Option<Sandbox>,
    /// Every time limit is multiplied by this.
    pub time_factor: u32,
    /// Whether we know that the shell can start the command. If so, every exit status is the
    /// program's own.
    pub is_installed: bool,
}

/// One run of a program.
struct Run {
    /// The lines of standard output that are not blank.
    lines: Vec<String>,
    /// `None` if we stopped the program for being late.
    status: Option<ExitStatus>,
    /// The limit that the program went over, if we stopped it for that reason.
    excess: Option<&'static str>,
    standard_error: String,
}

impl Run {
    /// The replies that we can match with their `cases`. If a line is missing or extra, those are
    /// only the right answers at the start.
    fn sure_replies(&self, cases: &[&Case]) -> Vec<Reply> {
        let mut replies: Vec<Reply> =
            self.lines.iter().map_while(|line| Reply::parse(line)).collect();
        if replies.len() != cases.len() || self.lines.len() != cases.len() {
            let right = replies.iter().zip(cases).take_while(|(reply, case)| reply.is_right(case));
            replies.truncate(right.count().min(cases.len() - 1));
        }
        replies
    }
}

/// The replies to some cases, in order.
#[derive(Default)]
pub struct Replies {
    pub replies: Vec<Reply>,
    /// What the program wrote to standard error.
    pub printed: String,
}

impl Program {
    pub fn new(folder: PathBuf, settings: Settings) -> Program {
        Program { folder, settings, sandbox: None, time_factor: 1, is_installed: false }
    }

    /// Runs the build command, if there is one. Returns its messages if it fails.
    pub fn build(&self) -> Result<Option<Diagnostic>> {
        let Some(build) = &self.settings.build else { return Ok(None) };
        let (limit, log) = (BUILD_LIMIT * self.time_factor, tempfile::tempfile()?);
        let (deadline, streams) = (Instant::now() + limit, Streams::all_into(log)?);
        let ended =
            process::run_command(self.shell(build), &streams, || Instant::now() >= deadline)?;
        let output = printable(&process::both_ends(&streams.output)?);
        refuse_unknown_command(build, ended.status, &output)?;
        let mut lines: Vec<String> = output.lines().take(BUILD_LINES).map(String::from).collect();
        let ending = match (ended.excess, ended.status) {
            (Some(excess), _) => format!("failed: {excess}"),
            (_, None) => format!("was stopped after {} seconds", limit.as_secs()),
            (_, Some(status)) if status.success() => return Ok(None),
            (_, Some(status)) => format!("failed, with {status}"),
        };
        lines.push(format!("The command `{}` {ending}.", printable(build)));
        let first_error = lines.iter().find(|line| line.to_lowercase().contains("error"));
        let summary = first_error.or(lines.last()).cloned().unwrap_or_default();
        Ok(Some(Diagnostic { lesson: None, summary, rendered: lines.join("\n") }))
    }

    /// Gives the program each case of each group. Returns the replies of each group.
    ///
    /// One run usually answers everything. If the program hangs, crashes or prints something else,
    /// we cannot be sure which call caused that. So the first call without a right answer gets a
    /// run of its own. If it fails there too, the rest of its group gets no reply. After an endless
    /// loop, no later group gets a reply either. The same happens at the `deadline`.
    pub fn ask(&self, groups: &[&[Case]], deadline: Option<Instant>) -> Result<Vec<Replies>> {
        let mut all: Vec<Replies> = groups.iter().map(|_| Replies::default()).collect();
        let numbered = groups.iter().enumerate();
        let waiting: Vec<(usize, &Case)> = numbered
            .flat_map(|(group, cases)| cases.iter().map(move |case| (group, case)))
            .collect();
        let mut waiting = &waiting[..];
        // A program that was late once gets each later call alone. It may be right but slow, and
        // keep its answers in a buffer until it ends.
        let mut was_late = false;
        while let Some(&(first_group, _)) = waiting.first().filter(|_| !has_passed(deadline)) {
            if !was_late {
                let cases: Vec<&Case> = waiting.iter().map(|&(_, case)| case).collect();
                let run = self.run(&cases, HASTE, deadline)?;
                all[first_group].printed += &run.standard_error;
                was_late = run.status.is_none();
                for reply in run.sure_replies(&cases) {
                    all[waiting[0].0].replies.push(reply);
                    waiting = &waiting[1..];
                }
            }
            let Some((&(group, case), rest)) =
                waiting.split_first().filter(|_| !has_passed(deadline))
            else {
                break;
            };
            let (reply, _) = self.ask_alone(case)?;
            waiting = match reply {
                Reply::Failed(Failure::Endless { .. }) => &[],
                Reply::Failed(Failure::Crashed { .. } | Failure::BadOutput { .. }) => {
                    &rest[rest.partition_point(|&(other, _)| other == group)..]
                }
                _ => rest,
            };
            all[group].replies.push(reply);
        }
        Ok(all)
    }

    /// Gives the program just one call. Returns its reply, and what it wrote to standard error.
    pub fn ask_alone(&self, case: &Case) -> Result<(Reply, String)> {
        let Run { lines, status, excess, standard_error } = self.run(&[case], 1, None)?;
        let reply = match excess {
            Some(excess) => Reply::Failed(Failure::Crashed { last_words: excess.into() }),
            None => Reply::of_whole_run(&lines, status, case.time_limit() * self.time_factor),
        };
        Ok((reply, standard_error))
    }

    /// Runs the program once. It is stopped if an answer takes longer than its case's time limit
    /// divided by `haste`.
    fn run(&self, cases: &[&Case], haste: u32, deadline: Option<Instant>) -> Result<Run> {
        let mut input = tempfile::tempfile()?;
        input.write_all(
            cases.iter().map(|case| case.question() + "\n").collect::<String>().as_bytes(),
        )?;
        input.rewind()?;
        let (answers, errors) = (tempfile::NamedTempFile::new()?, tempfile::tempfile()?);
        let streams = Streams { input: Some(input), output: answers.reopen()?, errors };
        let (mut reader, mut answered, mut since) = (answers.reopen()?, 0, Instant::now());
        let is_late = || {
            let mut news = Vec::new();
            let _ = reader.read_to_end(&mut news);
            let newlines = news.iter().filter(|&&byte| byte == b'\n').count();
            // More lines than calls are no progress, or a loop that prints would never be stopped.
            let count = (answered + newlines).min(cases.len() - 1);
            if count > answered {
                (answered, since) = (count, Instant::now());
            }
            has_passed(deadline)
                || since.elapsed() >= cases[answered].time_limit() * self.time_factor / haste
        };
        let command = &self.settings.command;
        let ended = process::run_command(self.shell(command), &streams, is_late)?;
        let output = process::both_ends(&streams.output)?;
        let lines =
            output.trim_start_matches('\u{feff}').lines().filter(|line| !line.trim().is_empty());
        let lines: Vec<String> = lines.map(String::from).collect();
        let standard_error = printable(&process::both_ends(&streams.errors)?);
        if lines.is_empty() && !self.is_installed {
            refuse_unknown_command(command, ended.status, &standard_error)?;
        }
        Ok(Run { lines, status: ended.status, excess: ended.excess, standard_error })
    }

    fn shell(&self, line: &str) -> Command {
        let mut command = match &self.sandbox {
            Some(sandbox) => sandbox.shell_command(&self.folder, line),
            None => process::shell_command(line),
        };
        command.current_dir(&self.folder);
        command
    }
}

fn has_passed(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

/// Returns an error if the shell could not start a command. That says nothing about the learner's
/// code, so it must not count as a failed test.
fn refuse_unknown_command(line: &str, status: Option<ExitStatus>, output: &str) -> Result<()> {
    // These are the statuses of a Unix shell. On Windows, the learner sees the shell's own message.
    if let Some(126 | 127) = status.and_then(|status| status.code()) {
        let cause = output.trim_end().lines().last().unwrap_or_default();
        bail!("cannot run the command `{}`: {cause}", printable(line));
    }
    Ok(())
}
