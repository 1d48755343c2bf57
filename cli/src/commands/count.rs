//! `sudoku count`.

use clap::Args;
use serde_json::{Value as Json, json};
use solver_core::GaveUp;
use solver_core::boards::{Board, SolveError};
use solver_core::engine::Engine;
use solver_core::format::Record;
use solver_core::report::Finding;

use crate::error::Error;
use crate::output::Answer;
use crate::run::{
    BatchSize, CommonOptions, EngineOption, OnBoard, Question, Reply, Subject, search,
};
use crate::status::Status;

/// Count each puzzle's solutions
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku count --list --limit 10 puzzles.txt")]
pub struct Options {
    /// Stop at this many solutions
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = at_least_one)]
    limit: u64,
    /// Print the solutions instead; those of a classic puzzle are in lexicographic order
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
        // Any number of solutions is an answer to this question.
        accepts: |_| true,
        on_board: OnBoard::answer(move |reply, subject, board| match list {
            true => list_on_board(reply, subject, board, limit),
            false => count_on_board(reply, subject, board, limit),
        }),
        ..Question::default()
    };
    let nodes = common.batch.budget;
    let summary = question.ask_in_batches(&common, move |reply, batch, engine| {
        if list {
            reply.for_each(search::verdicts(batch, engine, nodes), |reply, record, verdict| {
                answer_with_list(reply, record, verdict.into(), engine, limit);
            });
        } else {
            reply.for_each(search::counts(batch, engine, limit, nodes), |reply, record, count| {
                answer_with_count(reply, record, count, limit);
            });
        }
    })?;
    Ok(summary.status)
}

fn answer_with_count(reply: &mut Reply, record: &Record, count: Result<u64, GaveUp>, limit: u64) {
    match Finding::of_count(record.givens(), count, limit) {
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
    engine: &mut dyn Engine,
    limit: u64,
) {
    if !matches!(finding, Finding::Unique | Finding::Multiple) {
        return reply.verdict(record, finding);
    }
    let listed = search::list_solutions(reply, record, finding, engine, limit);
    tell_if_cut_short(reply, record.into(), finding, listed == Some(limit), limit);
}

fn tell_if_cut_short(
    reply: &mut Reply,
    subject: Subject,
    finding: Finding,
    at_limit: bool,
    limit: u64,
) {
    if finding == Finding::Multiple && at_limit {
        reply.diagnose(subject, format!("note: stopped at --limit {limit}; there may be more"));
    }
}

fn count_on_board(
    reply: &mut Reply,
    subject: Subject,
    board: &Board,
    limit: u64,
) -> Result<(), SolveError> {
    let count = board.count(limit, &mut reply.budget())?;
    let finding = match count {
        0 if board.validate().is_err() => Finding::Conflict,
        0 => Finding::Unsolvable,
        1 if limit == 1 => Finding::Valid,
        1 => Finding::Unique,
        _ => Finding::Multiple,
    };
    reply.answer(subject, finding, &Count { count, at_limit: count == limit });
    Ok(())
}

fn list_on_board(
    reply: &mut Reply,
    subject: Subject,
    board: &Board,
    limit: u64,
) -> Result<(), SolveError> {
    let (_, is_unique) = board.solve_any(&mut reply.budget())?;
    let finding = if is_unique { Finding::Unique } else { Finding::Multiple };
    let listed = board.each_solution(limit, &mut reply.budget(), &mut |solution| {
        reply.answer(subject, finding, &solution);
        reply.flush_if_large();
    })?;
    tell_if_cut_short(reply, subject, finding, listed == limit, limit);
    Ok(())
}

struct Count {
    count: u64,
    at_limit: bool,
}

impl Answer for Count {
    fn line(&self) -> String {
        if self.at_limit { format!(">={}", self.count) } else { self.count.to_string() }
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
