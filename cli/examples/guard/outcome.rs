//! What one run of the command did.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::cases::Case;

/// Only so that a hang fails the guard.
const TIMEOUT: Duration = Duration::from_secs(300);

pub struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
    files: BTreeMap<OsString, Vec<u8>>,
}

impl Outcome {
    /// Runs `program` in an empty folder.
    pub fn of(program: &Path, case: &Case) -> Result<Outcome> {
        let folder = tempfile::tempdir()?;
        let mut command = assert_cmd::Command::new(program);
        command.args(case.command.split_whitespace()).args(&case.inputs);
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.envs(case.coloured.then_some(("CLICOLOR_FORCE", "1")));
        command.current_dir(&folder).write_stdin(&*case.stdin).timeout(TIMEOUT);
        let output = command.output().with_context(|| program.display().to_string())?;

        let mut files = BTreeMap::new();
        for entry in fs::read_dir(&folder)? {
            let entry = entry?;
            files.insert(entry.file_name(), comparable(fs::read(entry.path())?));
        }
        let killed = || format!("{}: `sudoku {}` hung or was killed", case.name, case.command);
        let status = output.status.code().with_context(killed)?;
        let stdout = String::from_utf8(output.stdout)?;
        let stderr = String::from_utf8(output.stderr)?;
        Ok(Outcome { status, stdout, stderr, files })
    }

    /// The first way in which `today` differs from this outcome of the release.
    pub fn difference(&self, today: &Outcome, with_messages: bool) -> Option<String> {
        if self.stdout != today.stdout {
            let (old, new) = (self.stdout_without_messages(), today.stdout_without_messages());
            if let Some(difference) = first_difference("standard output", &old, &new) {
                return Some(difference);
            }
        }
        if self.status != today.status {
            Some(format!("  release: status {}\n  today:   status {}", self.status, today.status))
        } else if self.files != today.files {
            Some("  the files that it wrote differ".to_string())
        } else if with_messages {
            first_difference("standard error", &self.stderr, &today.stderr)
        } else {
            None
        }
    }

    /// The wording of messages may improve, and JSON and CSV repeat each message in their last
    /// field. So only the fact that there is one is compared.
    fn stdout_without_messages(&self) -> String {
        let mut stdout = self.stdout.clone();
        for message in self.stderr.lines().filter(|message| !message.is_empty()) {
            let in_json = format!(",\"error\":{}}}\n", serde_json::Value::from(message));
            let in_quotes = format!(",\"{}\"\n", message.replace('"', "\"\""));
            for field in [in_json, in_quotes, format!(",{message}\n")] {
                stdout = stdout.replace(&field, ",MESSAGE\n");
            }
        }
        stdout
    }
}

/// A PDF's fonts and compression may change, so of that only the size of each page counts. The SVG
/// of the same sheets has the rest of the layout.
fn comparable(file: Vec<u8>) -> Vec<u8> {
    if !file.starts_with(b"%PDF") {
        return file;
    }
    let lines = file.split_inclusive(|&byte| byte == b'\n');
    lines.filter(|line| line.trim_ascii().starts_with(b"/MediaBox")).flatten().copied().collect()
}

fn first_difference(stream: &str, old: &str, new: &str) -> Option<String> {
    if old == new {
        return None;
    }
    let pairs = old.split_inclusive('\n').zip(new.split_inclusive('\n'));
    let index = pairs.take_while(|(old, new)| old == new).count();
    let line = |text: &str| format!("{:?}", text.split_inclusive('\n').nth(index).unwrap_or(""));
    let (number, old, new) = (index + 1, line(old), line(new));
    Some(format!("  line {number} of {stream}\n  release: {old:.400}\n  today:   {new:.400}"))
}
