//! `sudoku count`.

use clap::Args;
use serde_json::{Value as Json, json};
use solver_core::format::Record;
use solver_core::report::Finding;
use solver_core::{GaveUp, Search};

use crate::error::Error;
use crate::output::Answer;
use crate::run::{BatchSize, CommonOptions, EngineOption, Question, Reply};
use crate::status::Status;

/// Count the solutions of each puzzle
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku count --list --limit 10 puzzles.txt")]
pub struct Options {
    /// Stop after finding this many solutions of a puzzle
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = at_least_one)]
    limit: u64,
    /// Print the solutions instead of their number. The solutions of a classic puzzle are in
    /// lexicographic order
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    engine: EngineOption,
    #[command(flatten)]
    common: CommonOptions,
}

fn at_least_one(text: &str) -> Result<u64, String> {
    match text.parse::<u64>() {
        Ok(0) => Err("it must be at least 1".to_string()),
        other => other.map_err(|error| error.to_string()),
    }
}

pub fn run(Options { limit, list, engine, common }: Options) -> Result<Status, Error> {
    let question = Question {
        columns: if list { vec!["solution"] } else { vec!["count", "at_limit"] },
        engine: engine.kind,
        batch_size: list.then_some(BatchSize::ONE),
        has_lists: list,
        // Any number of solutions, even 0, is a successful answer, so the exit status stays 0.
        accepts: |_| true,
        ..Question::default()
    };
    let summary = question.ask_in_batches(&common, move |reply, batch, search| {
        if list {
            reply.for_each(search.verdicts(batch.puzzles()), |reply, record, verdict| {
                answer_with_list(reply, record, verdict.into(), search, limit);
            });
        } else {
            reply.for_each(search.counts(batch.puzzles(), limit), |reply, record, count| {
                answer_with_count(reply, record, count, limit);
            });
        }
    })?;
    Ok(summary.status)
}

fn answer_with_count(reply: &mut Reply, record: &Record, count: Result<u64, GaveUp>, limit: u64) {
    match Finding::of_count(record.sudoku(), count, limit) {
        Finding::GaveUp => reply.verdict(record, Finding::GaveUp),
        finding => {
            // A puzzle whose givens clash has no solutions, even if the search gave up.
            let count = count.unwrap_or(0);
            reply.answer(record, finding, &Count { count, at_limit: count == limit });
        }
    }
}

fn answer_with_list(
    reply: &mut Reply,
    record: &Record,
    finding: Finding,
    search: &mut Search,
    limit: u64,
) {
    if !matches!(finding, Finding::Unique | Finding::Multiple) {
        return reply.verdict(record, finding);
    }
    let listed = reply.list_solutions(record, finding, search, limit);
    if finding == Finding::Multiple && listed == Some(limit) {
        reply.note(record, format!("stopped at --limit {limit}; there may be more"));
    }
}

struct Count {
    count: u64,
    at_limit: bool,
}

impl Answer for Count {
    fn line(&self) -> String {
        let mut text = Vec::new();
        self.write_line(&mut text);
        String::from_utf8_lossy(&text).into()
    }

    fn write_line(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(if self.at_limit { b">=" } else { b"" });
        text.extend_from_slice(itoa::Buffer::new().format(self.count).as_bytes());
    }

    fn json_fields(&self) -> Json {
        json!({"count": self.count, "at_limit": self.at_limit})
    }

    fn caption(&self, finding: Finding) -> String {
        let bound = if self.at_limit { "at least " } else { "" };
        match self.count {
            0 => format!("0 solutions ({finding})"),
            1 => format!("{bound}1 solution"),
            count => format!("{bound}{count} solutions"),
        }
    }
}
