//! Takes a command's answers to one batch, and adds what every command has: the source of each
//! row, its diagnostic, its status, and the rows of broken records.

use std::fmt::Display;
use std::iter;

use solver_core::format::{ReadError, Record};
use solver_core::report::Finding;
use solver_core::{Budget, GaveUp, SolveError, Verdict};

use super::input::Batch;
use super::pipeline::Slot;
use super::progress::Progress;
use crate::output::{Answer, Origin, Renderer, Row, line};
use crate::status::Status;

/// What the replies to all the batches of a run share.
pub(super) struct Settings {
    pub renderer: Renderer,
    pub progress: Progress,
    /// The value of `--budget`.
    pub nodes: u64,
    pub has_lists: bool,
    pub accepts: fn(Finding) -> bool,
}

pub struct Reply<'a, 'b> {
    pub(super) settings: &'a Settings,
    pub(super) batch: &'a Batch,
    pub(super) slot: &'a mut Slot<'b>,
}

impl Reply<'_, '_> {
    /// A fresh budget of `--budget` nodes.
    pub fn budget(&self) -> Budget {
        Budget::new(self.settings.nodes)
    }

    pub fn progress(&self) -> &Progress {
        &self.settings.progress
    }

    /// Walks the batch in order. Each record goes to `answer` with the next of `results`, and each
    /// error is reported.
    pub fn for_each<T>(
        &mut self,
        results: impl IntoIterator<Item = T>,
        mut answer: impl FnMut(&mut Self, &Record, T),
    ) {
        let mut results = results.into_iter();
        for item in &self.batch.items {
            match item {
                Ok(record) => answer(self, record, results.next().expect("one result a record")),
                Err(error) => self.read_error(error),
            }
            if self.settings.has_lists && matches!(item, Ok(_) | Err(ReadError::Broken { .. })) {
                self.settings.renderer.end_list(&mut self.slot.chunk);
            }
        }
        for note in &self.batch.notes {
            self.slot.chunk.diagnose(format!("{}:{note}", self.batch.source));
        }
    }

    /// The same with no results, for an `answer` whose error is the verdict to print in its place.
    pub(super) fn try_each(
        &mut self,
        mut answer: impl FnMut(&mut Self, &Record) -> Result<(), SolveError>,
    ) {
        self.for_each(iter::repeat(()), |reply, record, ()| {
            if let Err(error) = answer(reply, record) {
                reply.verdict(record, error.into());
            }
        });
    }

    /// Answers a whole batch at once, if it is of unique puzzles and is written as lines. Returns
    /// whether it was.
    pub fn all_solved(&mut self, verdicts: &[Result<Verdict, GaveUp>]) -> bool {
        let solutions = verdicts.iter().map_while(|verdict| match verdict {
            Ok(Verdict::Unique(solution)) => Some(solution),
            _ => None,
        });
        let is_plain = matches!(self.settings.renderer, Renderer::Line)
            && self.batch.notes.is_empty()
            && solutions.clone().count() == self.batch.items.len();
        if is_plain {
            line::write_solutions(&mut self.slot.chunk.text, verdicts.len(), solutions);
        }
        is_plain
    }

    /// Adds a row with the answer for `record`.
    #[inline(always)] // Where the finding is a constant, most of this is optimised away.
    pub fn answer(&mut self, record: &Record, finding: Finding, answer: &impl Answer) {
        let (settings, source) = (self.settings, &*self.batch.source);
        let chunk = &mut self.slot.chunk;
        chunk.raise_status(match finding {
            Finding::Valid | Finding::Unique => Status::Answered,
            Finding::GaveUp => Status::GaveUp,
            _ if (settings.accepts)(finding) => Status::Answered,
            _ => Status::Improper,
        });
        let error = match finding {
            Finding::Invalid(clash) => {
                Some(format!("{source}:{}: {clash}", record.place_of(clash.second)))
            }
            Finding::GaveUp => {
                Some(format!("{source}:{}: {}", record.place(), gave_up(settings.nodes)))
            }
            _ => None,
        };
        let origin = Origin::Read { source, line: record.place().line };
        let (puzzle, marks) = (Some(record.givens()), record.marks());
        settings.renderer.row(chunk, Row { origin, puzzle, marks, finding, error }, answer);
    }

    /// Adds a row with only a verdict.
    #[inline(always)]
    pub fn verdict(&mut self, record: &Record, finding: Finding) {
        self.answer(record, finding, &finding);
    }

    /// For a question about clues alone: refuses a puzzle that depends on its pencil marks, and
    /// returns whether it did. A saved game's marks are only the player's notes.
    pub fn refuses_marks(&mut self, record: &Record) -> bool {
        let has_marks = record.marks().is_some() && record.entries().is_none();
        if has_marks {
            let why = "it has removed candidates, and this command takes only clues; \
                       `sudoku convert` drops them";
            self.refuse(record, why);
        }
        has_marks
    }

    /// Adds a row that says that the question does not apply to `record`.
    pub fn refuse(&mut self, record: &Record, why: impl Display) {
        let (source, place) = (&*self.batch.source, record.place());
        let (finding, error) = (Finding::Unsupported, Some(format!("{source}:{place}: {why}")));
        let origin = Origin::Read { source, line: place.line };
        let row = Row { origin, puzzle: Some(record.givens()), marks: None, finding, error };
        self.slot.chunk.raise_status(Status::Failed);
        self.settings.renderer.row(&mut self.slot.chunk, row, &finding);
    }

    /// For a command whose answers depend on the puzzles before them.
    pub fn wait_for_earlier_batches(&self) {
        self.slot.wait_for_turn();
    }

    /// Says something about `record` on standard error.
    pub fn diagnose(&mut self, record: &Record, message: impl Display) {
        self.slot.chunk.diagnose(format!("{}:{}: {message}", self.batch.source, record.place()));
    }

    /// Prints the rows so far if they are many, so that a long list is never held whole.
    pub fn flush_if_large(&mut self) {
        self.slot.flush_if_large();
    }

    fn read_error(&mut self, error: &ReadError) {
        let (chunk, source) = (&mut self.slot.chunk, &*self.batch.source);
        chunk.raise_status(Status::Failed);
        chunk.input_failed |= matches!(error, ReadError::Io(_));
        match error {
            ReadError::Broken { place, .. } => {
                let origin = Origin::Read { source, line: place.line };
                let (finding, error) = (Finding::Unreadable, Some(format!("{source}:{error}")));
                let row = Row { origin, puzzle: None, marks: None, finding, error };
                self.settings.renderer.row(chunk, row, &finding);
            }
            _ if error.place().is_some() => chunk.diagnose(format!("{source}:{error}")),
            _ => chunk.diagnose(format!("{source}: {error}")),
        }
    }
}

/// The message for a budget of `nodes` that ran out.
pub fn gave_up(nodes: u64) -> String {
    format!("gave up after {nodes} nodes; a larger --budget allows more")
}
