//! Running a command that a page shows, to get its real output. We do not use a shell, so the
//! result is the same on every system.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use chapters::listing::fenced;
use regex_lite::RegexBuilder;
use tempfile::tempfile;
use tutor_core::files;

use crate::repository::root;

/// The programs that a page may run. This maps the name that a reader types to the executable.
pub type Programs = BTreeMap<&'static str, PathBuf>;

/// The line that we show in place of lines that are left out.
const CUT: &str = "[…]\n";

/// Runs the pipeline in `directive` from the repository's root, and returns it with its output as a
/// block of Markdown.
///
/// Two options may follow the pipeline. `# exit 2` says that its exit status must be 2. `# show
/// REGEX` shows only the lines that contain some part of a match.
pub fn run(directive: &str, programs: &Programs) -> Result<String> {
    let mut parts = directive.split(" # ");
    let pipeline = parts.next().unwrap_or_default();
    let (mut status, mut pattern) = (0, None);
    for option in parts {
        match option.split_once(' ') {
            Some(("exit", number)) => status = number.parse().context("`# exit` needs a number")?,
            Some(("show", regex)) => pattern = Some(regex),
            _ => bail!("`# {option}` is neither `# exit STATUS` nor `# show REGEX`"),
        }
    }
    let mut printed = output_of(pipeline, status, programs)?;
    if let Some(pattern) = pattern {
        printed = excerpt(&printed, pattern)?;
    }
    Ok(fenced("console", &format!("$ {pipeline}\n{printed}")))
}

/// What a terminal would show, in order. That is the standard error of every program, and the
/// standard output of the last one. The programs run one after another, with a temporary file in
/// place of each pipe.
fn output_of(pipeline: &str, last_status: i32, programs: &Programs) -> Result<String> {
    let (mut screen, mut input) = (tempfile()?, tempfile()?);
    let mut stages = pipeline.split(" | ").peekable();
    while let Some(stage) = stages.next() {
        let (mut output, status) = match stages.peek() {
            Some(_) => (tempfile()?, 0),
            None => (screen.try_clone()?, last_status),
        };
        input.rewind()?;
        let ended = if let Some(text) = stage.strip_prefix("echo ") {
            writeln!(output, "{}", words(text)?.join(" "))?;
            Some(0)
        } else {
            let mut command = command(stage, programs)?;
            command.stdin(input).stdout(output.try_clone()?).stderr(screen.try_clone()?);
            command.status().with_context(|| format!("cannot run `{stage}`"))?.code()
        };
        if ended != Some(status) {
            bail!("`{stage}` did not exit with {status}:\n{}", read(&mut screen)?);
        }
        input = output;
    }
    read(&mut screen)
}

fn command(stage: &str, programs: &Programs) -> Result<Command> {
    let (executable, arguments) = programs
        .iter()
        .find_map(|(name, path)| Some((path, stage.strip_prefix(name)?.strip_prefix(' ')?)))
        .context("only `sudoku` and `cargo tutor` can be run")?;
    let mut command = Command::new(executable);
    command.args(words(arguments)?).current_dir(root()).env("NO_COLOR", "1").env_remove("COLUMNS");
    // Cargo sets this variable, and the tutor then calls itself `cargo tutor`.
    command.env("CARGO", env!("CARGO"));
    Ok(command)
}

fn words(text: &str) -> Result<Vec<String>> {
    shlex::split(text).context("a quote is not closed")
}

fn read(file: &mut File) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(files::text(&bytes))
}

/// The lines that contain some part of a match of `pattern`, with [`CUT`] in place of the others.
fn excerpt(text: &str, pattern: &str) -> Result<String> {
    let regex = RegexBuilder::new(pattern).multi_line(true).build()?;
    let matches: Vec<_> = regex.find_iter(text).collect();
    ensure!(!matches.is_empty(), "nothing matches `{pattern}` in:\n{text}");
    let (mut shown, mut start) = (String::new(), 0);
    for line in text.split_inclusive('\n') {
        let end = start + line.len();
        if matches.iter().any(|found| found.start() < end && start < found.end()) {
            shown += line;
        } else if !line.trim().is_empty() && !shown.ends_with(CUT) {
            shown += CUT;
        }
        start = end;
    }
    Ok(shown)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// These tests run cargo in place of our own programs, which they do not build.
    fn run_cargo(directive: &str) -> Result<String> {
        run(directive, &Programs::from([("cargo", env!("CARGO").into())]))
    }

    #[test]
    fn every_cut_is_marked() {
        let text = "one\ntwo\n\nthree\nfour\nfive\n";
        assert_eq!(excerpt(text, r"\A(.+\n)+").unwrap(), "one\ntwo\n[…]\n");
        assert_eq!(excerpt(text, "^t").unwrap(), "[…]\ntwo\nthree\n[…]\n");
        assert_eq!(excerpt(text, "one|ive").unwrap(), "one\n[…]\nfive\n");
        assert!(excerpt(text, "six").is_err());
    }

    #[test]
    fn errors_are_shown_and_the_status_must_be_the_one_named() {
        let shown = run_cargo("cargo '--no such' # exit 1 # show unexpected").unwrap();
        assert!(shown.contains("$ cargo '--no such'\n"), "{shown}");
        assert!(shown.contains("unexpected argument '--no such'"), "{shown}");
        assert!(run_cargo("cargo '--no such'").is_err());
        assert!(run_cargo("cargo --version # exit 1").is_err());
        assert!(run_cargo("cargo '--no such' | cargo --version").is_err());
    }

    #[test]
    fn nothing_but_the_programs_given_is_run() {
        for line in ["cargo --version | tail -n 1", "cargo --version # tail 1", "cargo 'open"] {
            assert!(run_cargo(line).is_err(), "{line}");
        }
    }
}
