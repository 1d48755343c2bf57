//! `sudoku verify`.

use std::ffi::OsString;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use clap::Args;
use serde_json::{Value as Json, json};
use solver_core::boards::{Board, Values};
use solver_core::report::Finding;
use solver_core::{Grid, Sudoku};

use crate::error::Error;
use crate::output::{Answer, Content};
use crate::run::{AnswerSource, BatchSize, CommonOptions, OnBoard, Question, Reply, Subject, tell};
use crate::status::Status;

/// Say whether each puzzle's answer is correct or wrong, and count them
#[derive(Args)]
#[command(
    after_help = "Example:\n  sudoku solve puzzles.txt | sudoku verify puzzles.txt --answers -"
)]
pub struct Options {
    /// A file with an answer for each puzzle, in their order [default: each record has its own]
    #[arg(long, value_name = "FILE")]
    answers: Option<OsString>,
    /// The column or key with the answer [default: the one named like solution or prediction]
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    #[command(flatten)]
    common: CommonOptions,
}

#[derive(Default)]
struct Score {
    correct: AtomicU64,
    wrong: AtomicU64,
    /// The records, with those whose puzzle was unreadable.
    all: AtomicU64,
    /// An input ended in an error, so that a count would mislead.
    is_void: AtomicBool,
    /// The answers are in a file of their own.
    are_apart: bool,
}

pub fn run(Options { answers, column, common }: Options) -> Result<Status, Error> {
    if answers.as_ref().is_some_and(|file| file == "-" && common.inputs().contains(file)) {
        return Err(Error::failed("standard input cannot hold both the puzzles and the answers"));
    }
    let score = Arc::new(Score { are_apart: answers.is_some(), ..Score::default() });
    let (of_boards, of_classics) = (Arc::clone(&score), Arc::clone(&score));
    let question = Question {
        columns: vec!["answer"],
        batch_size: Some(BatchSize::Fixed(1024)),
        answers: Some(AnswerSource { file: answers, column }),
        on_board: OnBoard::answer(move |reply, subject, board| {
            let values = reply.given_answer().values(board.side());
            let flaw = flaw(&values, |values| board.verify(values));
            of_boards.note(reply, subject, flaw, values.ok());
            Ok(())
        }),
        ..Question::default()
    };
    let summary = question.ask_in_batches(&common, move |reply, batch, _| {
        of_classics.all.fetch_add(batch.answers.len() as u64, Relaxed);
        of_classics.is_void.fetch_or(batch.items.len() > batch.answers.len(), Relaxed);
        reply.for_each(std::iter::repeat(()), |reply, record, ()| {
            let grid = reply.given_answer().grid();
            let flaw = flaw(&grid, |grid| Sudoku::from(record).verify(grid));
            of_classics.note(reply, record.into(), flaw, grid.ok().as_ref().map(Values::from));
        });
    })?;
    if !score.is_void.load(Relaxed) {
        tell(score.summary());
    }
    Ok(summary.status)
}

/// Why an answer is unreadable or fails its check, if it is or does.
fn flaw<T, E: ToString>(
    answer: &Result<T, impl ToString>,
    check: impl Fn(&T) -> Result<(), E>,
) -> Option<String> {
    answer
        .as_ref()
        .map_or_else(|fault| Some(fault.to_string()), |it| check(it).err().map(|it| it.to_string()))
}

impl Score {
    fn note(
        &self,
        reply: &mut Reply,
        subject: Subject,
        flaw: Option<String>,
        given: Option<Values>,
    ) {
        let (finding, count) = match flaw {
            None => (Finding::Correct, &self.correct),
            Some(_) => (Finding::Wrong, &self.wrong),
        };
        count.fetch_add(1, Relaxed);
        let line = reply.given_answer().place().line;
        let flaw = flaw.map(|it| {
            if self.are_apart { format!("{it} (line {line} of the answers)") } else { it }
        });
        reply.judge(subject, finding, flaw, &Attempt { finding, given });
    }

    fn summary(&self) -> String {
        let [correct, wrong, all] =
            [&self.correct, &self.wrong, &self.all].map(|it| it.load(Relaxed));
        let share = 100.0 * correct as f64 / (correct + wrong).max(1) as f64;
        let share = if wrong > 0 { share.min(99.9) } else { share };
        let summary = format!("{correct} of {} correct ({share:.1}%)", correct + wrong);
        match all - correct - wrong {
            0 => summary,
            others => format!("{summary}, leaving out {others} whose puzzle was unreadable"),
        }
    }
}

struct Attempt {
    finding: Finding,
    /// The answer, if it was a grid.
    given: Option<Values>,
}

impl Answer for Attempt {
    fn line(&self) -> String {
        self.finding.line()
    }

    fn json_fields(&self) -> Json {
        json!({"answer": self.given.as_ref().map(Values::to_string)})
    }

    fn content(&self, givens: &Grid) -> Content {
        Content::Filled(self.given.as_ref().and_then(Values::to_grid).unwrap_or(*givens))
    }

    fn values<'a>(&'a self, board: &'a Board) -> &'a Values {
        self.given.as_ref().unwrap_or(board.givens())
    }
}
