//! `sudoku verify`.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::sync::{Arc, Mutex, PoisonError};

use clap::Args;
use solver_core::format::{self, Highlights, ReadError};
use solver_core::report::Finding;
use solver_core::{Sudoku, Values};

use crate::error::Error;
use crate::output::{Answer, Field};
use crate::run::{AnswerSource, Batch, CommonOptions, Question, print_message};
use crate::status::Status;

/// Check someone's answers to the puzzles, and count the correct ones
#[derive(Args)]
#[command(
    after_help = "Example:\n  sudoku solve puzzles.txt | sudoku verify puzzles.txt --answers -"
)]
pub struct Options {
    /// Read the answers from this file. They are matched to the puzzles by a copy of the puzzle, by
    /// id, or by their order [default: each answer is next to its puzzle]
    #[arg(long, value_name = "FILE")]
    answers: Option<OsString>,
    /// The column or key that contains the answer [default: the only one that could contain it]
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    #[command(flatten)]
    common: CommonOptions,
}

#[derive(Default)]
struct Score {
    correct: u64,
    wrong: u64,
    unreadable: u64,
    /// Short phrases that say how the answers were found, such as "matched by id".
    scoring: BTreeSet<String>,
    /// Whether reading an input ended in an error. A score would then be misleading, so none is
    /// printed.
    has_read_error: bool,
}

pub fn run(Options { answers, column, common }: Options) -> Result<Status, Error> {
    if answers.as_ref().is_some_and(|file| file == "-" && common.inputs().contains(file)) {
        return Err(Error::failed("standard input cannot hold both the puzzles and the answers"));
    }
    let (score, has_answer_file) = (Arc::new(Mutex::new(Score::default())), answers.is_some());
    let shared = Arc::clone(&score);
    let question = Question {
        columns: vec!["answer"],
        answers: Some(AnswerSource { file: answers, column }),
        ..Question::default()
    };
    let summary = question.ask_in_batches(&common, move |reply, batch, _| {
        let mut correct = 0;
        reply.for_each(&batch.answers, |reply, record, answer| {
            let mut flaw = flaw(record.sudoku(), answer);
            if let Some((flaw, place)) =
                flaw.as_mut().zip(answer.place().filter(|_| has_answer_file))
            {
                *flaw += &format!(" (line {} of the answers)", place.line);
            }
            correct += u64::from(flaw.is_none());
            let finding = if flaw.is_none() { Finding::Correct } else { Finding::Wrong };
            reply.verification(
                record,
                finding,
                flaw,
                &Attempt { finding, given: answer.values().ok() },
            );
        });
        shared.lock().unwrap_or_else(PoisonError::into_inner).add(batch, correct);
    })?;
    let score = score.lock().unwrap_or_else(PoisonError::into_inner);
    if !score.has_read_error {
        print_message(score.summary());
    }
    Ok(summary.status)
}

/// Why an answer is wrong, if it is.
fn flaw(puzzle: &Sudoku, answer: &format::Answer) -> Option<String> {
    match answer.values() {
        Ok(values) => puzzle.verify(values).err().map(|flaw| flaw.to_string()),
        Err(fault) => Some(fault.to_string()),
    }
}

impl Score {
    fn add(&mut self, batch: &Batch, correct: u64) {
        self.correct += correct;
        self.wrong += batch.answers.len() as u64 - correct;
        self.scoring.extend(batch.scoring.iter().cloned());
        for error in batch.items.iter().filter_map(|item| item.as_ref().err()) {
            match error {
                ReadError::Broken { .. } => self.unreadable += 1,
                _ => self.has_read_error = true,
            }
        }
    }

    fn summary(&self) -> String {
        let Score { correct, wrong, unreadable, .. } = *self;
        let share = 100.0 * correct as f64 / (correct + wrong).max(1) as f64;
        let share = if wrong > 0 { share.min(99.9) } else { share };
        let mut parts = vec![format!("{correct} of {} correct ({share:.1}%)", correct + wrong)];
        parts.extend(self.scoring.iter().cloned());
        if unreadable > 0 {
            parts.push(format!("leaving out {unreadable} whose puzzle was unreadable"));
        }
        parts.join(", ")
    }
}

struct Attempt<'a> {
    finding: Finding,
    /// The answer, if it was a grid.
    given: Option<&'a Values>,
}

impl Answer for Attempt<'_> {
    fn line(&self) -> String {
        self.finding.line()
    }

    fn grid_field(&self) -> Option<(&'static str, Field<'_>)> {
        self.given.map(|values| ("answer", Field::Grid(values)))
    }

    fn highlights(&self) -> Highlights {
        self.given.map(Highlights::filled).unwrap_or_default()
    }
}
