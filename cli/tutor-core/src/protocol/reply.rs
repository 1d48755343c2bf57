//! Judging what a program wrote in reply to one call.

use std::process::ExitStatus;
use std::time::Duration;

use failures::Failure;
use serde_json::Value;

use super::show;
use super::vectors::Case;
use crate::lesson::name_of;
use crate::terminal::{one_line, printable};
use crate::testing::cargo::Diagnostic;

/// A line of a program's output is cut to this many characters in a message.
const LONGEST_QUOTE: usize = 200;

pub enum Reply {
    /// The program gave this answer, which may be right or wrong.
    Answer(Value),
    /// The program says that a lesson's source cannot be loaded.
    DoesNotCompile(Diagnostic),
    Failed(Failure),
}

impl Reply {
    /// Reads one line of output. Returns `None` if the line is not JSON.
    ///
    /// No answer is a JSON object, so a program can use an object to say why it has no answer.
    pub fn parse(line: &str) -> Option<Reply> {
        let value: Value = serde_json::from_str(line).ok()?;
        let text = |key| value.get(key)?.as_str().map(printable);
        let place = text("at").map_or(String::new(), |place| quote(&place));
        Some(if let Some(function) = text("todo") {
            Reply::Failed(Failure::NotWritten { function: quote(&function), place })
        } else if let Some(message) = text("error") {
            Reply::Failed(Failure::Panicked { message, place })
        } else if let Some(message) = text("compile-error") {
            Reply::DoesNotCompile(Diagnostic {
                lesson: name_of(&place),
                summary: format!("{place}: {}", quote(message.lines().next().unwrap_or_default())),
                rendered: format!("At {place}: {message}"),
            })
        } else {
            Reply::Answer(value)
        })
    }

    /// The reply of a program that was given only one call, and wrote these `lines`. `status` is
    /// `None` if the program was stopped after `limit`.
    pub fn of_whole_run(lines: &[String], status: Option<ExitStatus>, limit: Duration) -> Reply {
        let bad_output = |problem: String| Failure::BadOutput {
            problem: format!(
                "{problem}\nStandard output is only for answers, each on one line of JSON. Print \
                 anything else to standard error, and the tutor will show it."
            ),
        };
        let listing: String =
            lines.iter().take(5).map(|line| format!("\n    {}", quote(line))).collect();
        Reply::Failed(match (lines, status) {
            ([line], _) if let Some(reply) = Reply::parse(line) => return reply,
            (_, None) => Failure::Endless { after: limit },
            ([], Some(status)) if status.success() => Failure::BadOutput {
                problem: "Your program ended without writing an answer to standard output.".into(),
            },
            ([], Some(status)) => Failure::Crashed {
                last_words: format!("your program ended before it answered, with {status}"),
            },
            ([_], _) => {
                bad_output(format!("Your program printed a line that is not JSON:\n{listing}\n"))
            }
            _ => bad_output(format!(
                "Your program printed {} lines for one call, starting with these:\n{listing}\n",
                lines.len()
            )),
        })
    }

    pub fn is_right(&self, case: &Case) -> bool {
        matches!(self, Reply::Answer(answer) if *answer == case.expected)
    }

    /// How this reply to `case` fails, or `None` if it is right.
    pub fn into_failure(self, case: &Case) -> Option<Failure> {
        match self {
            Reply::Answer(answer) if answer == case.expected => None,
            Reply::Answer(answer) => Some(Failure::Differs {
                snapshot: None,
                note: String::new(),
                expected: show::answer(case, &case.expected),
                actual: show::answer(case, &answer)
                    .lines()
                    .map(quote)
                    .collect::<Vec<_>>()
                    .join("\n"),
            }),
            Reply::DoesNotCompile(error) => Some(Failure::BadOutput { problem: error.rendered }),
            Reply::Failed(failure) => Some(failure),
        }
    }
}

fn quote(line: &str) -> String {
    let start: String = line.chars().take(LONGEST_QUOTE).collect();
    one_line(&start) + if start.len() < line.len() { "..." } else { "" }
}
