//! Working out, from what a test printed, how it failed.

use std::fs;
use std::path::Path;

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

use super::process::Ended;
use crate::compare::snapshot_body;
use crate::files;

pub enum Failure {
    /// A `todo!()` was reached. `place` is `file:line`.
    NotWritten {
        function: String,
        place: String,
    },
    /// The code gave another answer than a snapshot (then named) or an assertion.
    Differs {
        snapshot: Option<String>,
        note: String,
        expected: String,
        actual: String,
    },
    Panicked {
        message: String,
        place: String,
    },
    /// The process ended without a panic, as when its stack overflows.
    Crashed {
        last_words: String,
    },
    /// It was stopped at the time limit.
    Endless,
    /// It was left out, because another test was endless.
    NotRun,
}

impl Failure {
    /// `snapshots` is the folder where insta left any snapshot that did not match.
    pub fn diagnose(ended: &Ended, snapshots: &Path) -> Result<Failure> {
        let mut paths = WalkDir::new(snapshots).into_iter().flatten().map(DirEntry::into_path);
        let Some(actual) = paths.find(|path| path.extension().is_some_and(|end| end == "new"))
        else {
            return Ok(Failure::of(ended));
        };
        let expected = actual.with_extension("");
        let body = |file: Vec<u8>| snapshot_body(&files::text(&file)).to_string();
        Ok(Failure::Differs {
            snapshot: expected.file_name().map(|name| name.to_string_lossy().into()),
            note: String::new(),
            expected: body(fs::read(&expected).unwrap_or_default()),
            actual: body(fs::read(&actual)?),
        })
    }

    /// How a program failed, going by its output alone.
    pub fn of(ended: &Ended) -> Failure {
        if ended.timed_out() {
            return Failure::Endless;
        }
        if ended.flooded {
            return Failure::Crashed { last_words: "it was stopped after printing 64 MB".into() };
        }
        let output = anstream::adapter::strip_str(&ended.output).to_string();
        let Some((place, message)) = panic_in(&output) else {
            return Failure::Crashed { last_words: last_words(&output) };
        };
        if let Some(function) = message.strip_prefix("not yet implemented") {
            let function = function.trim_start_matches([':', ' ']).to_string();
            return Failure::NotWritten { function, place };
        }
        match message.split_once("\n\nDiff < left / right > :\n") {
            Some((heading, diff)) => {
                let note = heading.split_once("`: ").map_or("", |(_, note)| note).to_string();
                // The lessons' assertions have the learner's answer on the left.
                let (actual, expected) = (side(diff, '<'), side(diff, '>'));
                Failure::Differs { snapshot: None, note, expected, actual }
            }
            None => Failure::Panicked { message: message.to_string(), place },
        }
    }
}

/// A program's output, up to where Rust itself reports a panic or a crash.
pub fn before_the_end(output: &str) -> &str {
    let marks = ["\nthread '", "memory allocation of "];
    &output[..marks.iter().filter_map(|mark| output.find(mark)).min().unwrap_or(output.len())]
}

/// The `file:line` and the message of the first panic.
fn panic_in(output: &str) -> Option<(String, &str)> {
    let (place, rest) = output.split_once(" panicked at ")?.1.split_once(":\n")?;
    let place = place.rsplit_once(':')?.0.replace('\\', "/");
    let end = ["\nnote: run with", "\n\nfailures:"].iter().filter_map(|mark| rest.find(mark)).min();
    Some((place, rest[..end.unwrap_or(rest.len())].trim_end()))
}

fn last_words(output: &str) -> String {
    if output.contains("overflowed its stack") {
        "the stack overflowed; does the recursion ever end?".to_string()
    } else if output.contains("memory allocation of") {
        "it ran out of memory; does a loop ever end?".to_string()
    } else if output.contains("running 0 tests") {
        "the test is missing; `cargo tutor reset --tests` with the lesson's number restores it"
            .to_string()
    } else {
        "the program ended before the test did".to_string()
    }
}

/// One side of a `pretty_assertions` diff: the lines with this mark, and those with none.
fn side(diff: &str, mark: char) -> String {
    diff.lines().filter_map(|line| line.strip_prefix([mark, ' '])).collect::<Vec<_>>().join("\n")
}
