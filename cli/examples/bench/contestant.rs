//! A program that is timed.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

pub struct Contestant {
    pub name: String,
    /// Whether it is a build of `sudoku`.
    pub is_ours: bool,
    /// The program and its arguments. `{}` is replaced by the file of puzzles, or by the number of
    /// puzzles to generate.
    words: Vec<String>,
    simd_level: Option<String>,
}

impl Contestant {
    pub fn new(name: &str, words: &[&str], simd_level: Option<String>) -> Contestant {
        let words = words.iter().map(ToString::to_string).collect();
        Contestant { name: name.to_string(), is_ours: true, words, simd_level }
    }

    /// Parses `NAME=COMMAND`. The command is run without a shell, because the shell's start-up
    /// would be included in the time.
    pub fn peer(text: &str) -> Result<Contestant> {
        let parts = text.split_once('=').filter(|(_, command)| command.contains("{}"));
        let (name, command) = parts.with_context(|| {
            format!("{text:?} is not NAME=COMMAND, with {{}} in the command for the input")
        })?;
        let words: Vec<_> = command.split_whitespace().collect();
        Ok(Contestant { is_ours: false, ..Contestant::new(name, &words, None) })
    }

    /// How long the whole process takes, with its output thrown away.
    pub fn time(&self, work: &str) -> Result<Duration> {
        let start = Instant::now();
        self.run(work, Stdio::null())?;
        Ok(start.elapsed())
    }

    pub fn output(&self, work: &str) -> Result<String> {
        Ok(String::from_utf8(self.run(work, Stdio::piped())?)?)
    }

    fn run(&self, work: &str, stdout: Stdio) -> Result<Vec<u8>> {
        let mut command = Command::new(&self.words[0]);
        command.args(self.words[1..].iter().map(|word| word.replace("{}", work))).stdout(stdout);
        command.envs(self.simd_level.iter().map(|level| ("SUDOKU_SIMD", level)));
        let output = command.output().with_context(|| format!("cannot run {}", self.words[0]))?;
        // Status 1 is not a failure here. It only means that a puzzle does not have exactly one
        // solution.
        let (status, errors) = (output.status, String::from_utf8_lossy(&output.stderr));
        ensure!(matches!(status.code(), Some(0 | 1)), "{status}\n{errors}");
        Ok(output.stdout)
    }
}
