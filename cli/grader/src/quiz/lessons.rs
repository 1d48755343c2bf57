//! Asking the lessons' own code for answers.
//!
//! Each call of a quiz depends on the answer to the call before it, and a class needs a great many
//! calls. So we keep the program running and talk to it through pipes. `Program::ask`, which tests
//! students' programs, needs all its calls in advance.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tempfile::TempDir;
use tutor_core::files::{self, Files};
use tutor_core::protocol::reference::ReferenceBuilder;

/// A call takes about a millisecond, so only an endless loop reaches this limit.
const TIME_LIMIT: Duration = Duration::from_secs(30);

/// A running program that answers the calls of `tutor_core::protocol::calls`.
pub struct Lessons {
    child: Child,
    calls: ChildStdin,
    answers: Receiver<String>,
    /// We need these so often that we ask only once for each cell.
    peers: BTreeMap<usize, Vec<usize>>,
    /// This holds our copy of the program, because the next build overwrites the original.
    _folder: TempDir,
}

impl Lessons {
    /// Builds the lessons and starts them. `changes` may replace the source of any lesson.
    pub fn start(builder: &ReferenceBuilder, changes: &Files) -> Result<Lessons> {
        let built = builder.build(changes)?.folder;
        let (folder, name) = (TempDir::new_in(&built)?, format!("cases{EXE_SUFFIX}"));
        let program = folder.path().join(&name);
        files::copy_program(&built.join(&name), &program)?;
        let child = Command::new(&program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot run {}", program.display()))?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (calls, output) = pipes.context("cannot connect to the lessons' program")?;
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(output).lines().map_while(Result::ok);
            lines.try_for_each(|line| sender.send(line))
        });
        Ok(Lessons { child, calls, answers, peers: BTreeMap::new(), _folder: folder })
    }

    pub fn peers(&mut self, cell: usize) -> Result<Vec<usize>> {
        if !self.peers.contains_key(&cell) {
            let peers = self.call("peers", json!([cell]))?;
            self.peers.insert(cell, peers);
        }
        Ok(self.peers[&cell].clone())
    }

    pub fn call<T: DeserializeOwned>(&mut self, name: &str, arguments: Value) -> Result<T> {
        let call = json!([name, arguments]).to_string() + "\n";
        let sent = self.calls.write_all(call.as_bytes());
        let call = call.trim_end();
        match (sent, self.answers.recv_timeout(TIME_LIMIT)) {
            (Ok(()), Ok(answer)) => serde_json::from_str(&answer).with_context(|| {
                format!("the lessons gave the unexpected answer {answer} to {call}")
            }),
            (_, Err(RecvTimeoutError::Timeout)) => {
                bail!("the lessons did not answer {call} in {} seconds", TIME_LIMIT.as_secs())
            }
            _ => bail!("the lessons crashed on the call {call}"),
        }
    }
}

impl Drop for Lessons {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
