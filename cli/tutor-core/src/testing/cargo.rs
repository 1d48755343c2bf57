//! Running cargo to build a program, and reading the compiler's messages.

use std::env;
use std::iter;
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, bail};
use serde_json::Value;

use super::process;
use crate::lesson::{Lesson, name_of};

#[derive(Default)]
pub struct Build {
    pub binary: Option<PathBuf>,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

/// An error or a warning from the compiler.
#[derive(Clone)]
pub struct Diagnostic {
    /// The name of the lesson that it is about.
    pub lesson: Option<String>,
    /// Its file, line and message, on one line.
    pub summary: String,
    /// The whole message, as the compiler prints it, in colour.
    pub rendered: String,
}

impl Diagnostic {
    pub fn is_in(&self, lesson: &Lesson) -> bool {
        self.lesson.as_ref() == Some(&lesson.name)
    }

    /// Whether it is about one of the lessons that `lesson` is built on.
    pub fn is_before(&self, lesson: &Lesson) -> bool {
        self.lesson.is_some() && !self.is_in(lesson)
    }
}

/// The cargo that started the tutor.
pub fn command() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// The option that makes cargo report a build as [`build`] reads it.
pub const REPORT: &str = "--message-format=json-diagnostic-rendered-ansi";

/// Runs `command`, which must build one program and have the option [`REPORT`]. Returns `None` if
/// the deadline passes first.
pub fn build(command: Command, package: &str, deadline: Option<Instant>) -> Result<Option<Build>> {
    let finished = process::run_build(command, deadline)?;
    if finished.timed_out() {
        return Ok(None);
    }

    let (mut build, mut plain) = (Build::default(), Vec::new());
    for line in finished.output.lines() {
        let Ok(report) = serde_json::from_str::<Value>(line) else {
            plain.push(line);
            continue;
        };
        // For a test, cargo also builds any `src/main.rs` that a learner has added.
        let is_wanted = build.binary.is_none() || report["profile"]["test"] == true;
        if let Some(path) =
            report["executable"].as_str().filter(|_| is_wanted && finished.succeeded())
        {
            build.binary = Some(path.into());
        }
        match (report["message"]["level"].as_str(), diagnostic(&report)) {
            (Some("error"), error) => build.errors.push(error),
            (Some("warning"), warning) => build.warnings.push(warning),
            _ => {}
        }
    }
    if build.binary.is_none() && build.errors.is_empty() {
        bail!("cargo could not build {package}:\n{}", plain.join("\n"));
    }
    Ok(Some(build))
}

fn diagnostic(report: &Value) -> Diagnostic {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_string();
    let message = &report["message"];
    let manifest = text(&report["manifest_path"]);
    let lesson = name_of(&manifest);
    let place = place(message).or_else(|| Some(format!("lesson-{:0>2}", lesson.as_ref()?)));
    Diagnostic {
        lesson,
        summary: place.map(|place| place + ": ").unwrap_or_default() + &text(&message["message"]),
        rendered: text(&message["rendered"]),
    }
}

/// The `file:line` in the lessons that a message is about. If the message is about code inside a
/// macro, this is the place where the macro is called.
fn place(message: &Value) -> Option<String> {
    let mut spans: Vec<&Value> = message["spans"].as_array()?.iter().collect();
    spans.sort_by_key(|span| span["is_primary"] != true);
    let mut calls = spans
        .into_iter()
        .flat_map(|span| iter::successors(Some(span), |span| span["expansion"].get("span")));
    calls.find_map(|span| {
        let file = span["file_name"].as_str()?.replace('\\', "/");
        file.starts_with("lessons/").then(|| format!("{file}:{}", span["line_start"]))
    })
}
