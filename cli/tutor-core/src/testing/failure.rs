//! Working out, from what a program printed, how it failed.

use std::fs;
use std::path::Path;

use anyhow::Result;
use failures::compare::snapshot_body;
use failures::{Failure, TIME_LIMIT};
use walkdir::{DirEntry, WalkDir};

use super::process::{Finished, PRINTED_TOO_MUCH};
use crate::files;

/// How a test failed. `snapshots` is the folder where insta left any snapshot that did not match.
pub fn diagnose(finished: &Finished, snapshots: &Path) -> Result<Failure> {
    let mut paths = WalkDir::new(snapshots).into_iter().flatten().map(DirEntry::into_path);
    let Some(actual) = paths.find(|path| path.extension().is_some_and(|end| end == "new")) else {
        return Ok(from_output(finished));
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

/// How a program failed, judging only by its output.
pub fn from_output(finished: &Finished) -> Failure {
    let crashed = |cause: &str| Failure::Crashed { last_words: cause.into() };
    if finished.timed_out() {
        return Failure::Endless { after: TIME_LIMIT };
    }
    if finished.printed_too_much {
        return crashed(PRINTED_TOO_MUCH);
    }
    let output = anstream::adapter::strip_str(&finished.output).to_string();
    if let Some((place, message)) = panic_in(&output) {
        Failure::of_panic(message, place)
    } else if output.contains("overflowed its stack") {
        Failure::stack_overflow()
    } else if output.contains("memory allocation of") {
        Failure::out_of_memory()
    } else if output.contains("running 0 tests") {
        crashed(
            "the test is missing. To restore it, run `cargo tutor reset --tests` with the lesson's \
             number",
        )
    } else {
        Failure::early_exit()
    }
}

/// A program's output without Rust's own report of a panic or a crash.
///
/// `print!` buffers its text until the next newline, so some of the output may follow the report.
pub fn without_the_report(output: &str) -> String {
    let starts = ["\nthread '", "memory allocation of "];
    let Some(start) = starts.iter().filter_map(|mark| output.find(mark)).min() else {
        return output.to_string();
    };
    let after = output.rsplit_once("environment variable to display a backtrace\n");
    format!("{}{}", &output[..start], after.map_or("", |(_, after)| after))
}

/// The `file:line` and the message of the first panic.
fn panic_in(output: &str) -> Option<(&str, &str)> {
    let (place, rest) = output.split_once(" panicked at ")?.1.split_once(":\n")?;
    let ends = ["\nnote: run with", "\n\nfailures:", "\nstack backtrace:"];
    let end = ends.iter().filter_map(|mark| rest.find(mark)).min();
    Some((place.rsplit_once(':')?.0, rest[..end.unwrap_or(rest.len())].trim_end()))
}
