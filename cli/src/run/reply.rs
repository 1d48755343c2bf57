//! Takes a command's answers to one batch, and adds what every command has: the source of each
//! row, its diagnostic, its status, and the rows of broken records.

use std::fmt::Display;
use std::iter;

use solver_core::boards::{self, Board};
use solver_core::format::{self, ReadError, Record};
use solver_core::print::Entry;
use solver_core::report::Finding;
use solver_core::{Budget, GaveUp, SolveError, Verdict};

use super::input::{Batch, stands_for_a_puzzle};
use super::pipeline::Slot;
use super::progress::Progress;
use super::subject::Subject;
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
    pub on_board: OnBoard,
}

type AnswerBoard =
    dyn Fn(&mut Reply, Subject, &Board) -> Result<(), boards::SolveError> + Send + Sync;

/// What a command does with a puzzle that is not classic.
pub enum OnBoard {
    /// It says that only classic Sudoku has this, such as "a canonical form".
    Refuse(&'static str),
    /// It calls this. An error is the verdict to print in place of an answer.
    Answer(Box<AnswerBoard>),
}

impl OnBoard {
    pub fn answer(
        answer: impl Fn(&mut Reply, Subject, &Board) -> Result<(), boards::SolveError>
        + Send
        + Sync
        + 'static,
    ) -> OnBoard {
        OnBoard::Answer(Box::new(answer))
    }
}

pub struct Reply<'a, 'b> {
    pub(super) settings: &'a Settings,
    pub(super) batch: &'a Batch,
    pub(super) slot: &'a mut Slot<'b>,
    /// How many of the batch's puzzles have been answered.
    pub(super) done: usize,
    /// Whether the puzzle in hand has proved to have several solutions.
    pub(super) has_several: bool,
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
                Ok(record) => {
                    answer(self, record, results.next().expect("one result a record"));
                    self.mention_ruleset(record.into());
                }
                Err(error) => match error.board().zip(error.place()) {
                    Some((board, place)) => self.answer_board(Subject::Other(board, place), board),
                    None => self.read_error(error),
                },
            }
            self.done += usize::from(stands_for_a_puzzle(item));
            if self.settings.has_lists && stands_for_a_puzzle(item) {
                self.settings.renderer.end_list(&mut self.slot.chunk);
            }
        }
        for note in &self.batch.notes {
            self.slot.chunk.diagnose(format!("{}:{note}", self.batch.source));
        }
    }

    fn answer_board(&mut self, subject: Subject, board: &Board) {
        match &self.settings.on_board {
            OnBoard::Refuse(what) => self.refuse_board(subject, board, what),
            OnBoard::Answer(answer) => {
                if let Err(error) = answer(self, subject, board) {
                    self.verdict(subject, (&error).into());
                }
            }
        }
        self.mention_ruleset(subject);
    }

    #[inline(always)]
    fn mention_ruleset(&mut self, subject: Subject) {
        if std::mem::take(&mut self.has_several) && !subject.ruleset().is_empty() {
            self.diagnose(
                subject,
                "note: its ruleset may hold rules that no field has, and those were not applied",
            );
        }
    }

    /// The same as `for_each` with no results, for an `answer` whose error is the verdict to print in its place.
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

    /// Adds a row with the answer for a puzzle.
    #[inline(always)] // Where the finding is a constant, most of this is optimised away.
    pub fn answer<'s>(
        &mut self,
        subject: impl Into<Subject<'s>>,
        finding: Finding,
        answer: &impl Answer,
    ) {
        let (settings, source, subject) = (self.settings, &*self.batch.source, subject.into());
        let chunk = &mut self.slot.chunk;
        chunk.raise_status(match finding {
            Finding::Valid | Finding::Unique => Status::Answered,
            Finding::GaveUp => Status::GaveUp,
            _ if (settings.accepts)(finding) => Status::Answered,
            _ => Status::Improper,
        });
        self.has_several |= finding == Finding::Multiple;
        let error = match (finding, subject) {
            (Finding::Invalid(clash), Subject::Classic(record)) => {
                Some(format!("{source}:{}: {clash}", record.place_of(clash.second)))
            }
            (Finding::Conflict, Subject::Other(board, place)) => {
                board.validate().err().map(|conflict| format!("{source}:{place}: {conflict}"))
            }
            (Finding::GaveUp, _) => {
                Some(format!("{source}:{}: {}", subject.place(), gave_up(settings.nodes)))
            }
            _ => None,
        };
        settings.renderer.row(chunk, subject.row(source, finding, error), answer);
    }

    /// Adds a row with only a verdict.
    #[inline(always)]
    pub fn verdict<'s>(&mut self, subject: impl Into<Subject<'s>>, finding: Finding) {
        self.answer(subject, finding, &finding);
    }

    /// The answer that came with the puzzle in hand, for a question that has `answers`.
    pub fn given_answer(&self) -> &format::Answer {
        &self.batch.answers[self.done]
    }

    /// Adds a row about such an answer, which is wrong if it has a flaw.
    pub fn judge(
        &mut self,
        subject: Subject,
        finding: Finding,
        flaw: Option<String>,
        answer: &impl Answer,
    ) {
        let (source, chunk) = (&*self.batch.source, &mut self.slot.chunk);
        chunk.raise_status(if flaw.is_some() { Status::Improper } else { Status::Answered });
        let error = flaw.map(|flaw| format!("{source}:{}: {flaw}", subject.place()));
        self.settings.renderer.row(chunk, subject.row(source, finding, error), answer);
    }

    /// Adds a puzzle to the sheets that are to be printed.
    pub fn add_entry(&mut self, entry: Entry) {
        self.slot.chunk.entries.push(entry);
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

    /// Adds a row that says that the question does not apply to a puzzle.
    pub fn refuse<'s>(&mut self, subject: impl Into<Subject<'s>>, why: impl Display) {
        let (source, subject, finding) =
            (&*self.batch.source, subject.into(), Finding::Unsupported);
        let error = Some(format!("{source}:{}: {why}", subject.place()));
        self.slot.chunk.raise_status(Status::Failed);
        self.settings.renderer.row(
            &mut self.slot.chunk,
            subject.row(source, finding, error),
            &finding,
        );
    }

    /// The same, since `what` is only for classic Sudoku.
    pub fn refuse_board(&mut self, subject: Subject, board: &Board, what: &str) {
        self.refuse(
            subject,
            format!("this is a {} board, and only classic Sudoku has {what}", board.description()),
        );
    }

    /// For a command whose answers depend on the puzzles before them.
    pub fn wait_for_earlier_batches(&self) {
        self.slot.wait_for_turn();
    }

    /// Says something about a puzzle on standard error.
    pub fn diagnose<'s>(&mut self, subject: impl Into<Subject<'s>>, message: impl Display) {
        self.slot.chunk.diagnose(format!(
            "{}:{}: {message}",
            self.batch.source,
            subject.into().place()
        ));
    }

    /// Prints the rows so far if they are many, so that a long list is never held whole.
    pub fn flush_if_large(&mut self) {
        self.slot.flush_if_large();
    }

    fn read_error(&mut self, error: &ReadError) {
        let (chunk, source) = (&mut self.slot.chunk, &*self.batch.source);
        chunk.raise_status(Status::Failed);
        chunk.input_failed |= matches!(error, ReadError::Io(_) | ReadError::Stopped { .. });
        match error {
            ReadError::Broken { place, .. } => {
                let origin = Origin::Read { source, line: place.line };
                let (finding, error) = (Finding::Unreadable, Some(format!("{source}:{error}")));
                self.settings.renderer.row(
                    chunk,
                    Row { error, ..Row::new(origin, finding) },
                    &finding,
                );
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
