//! Asks one question of every puzzle in the inputs. Every command that reads puzzles runs this way.

use std::iter;
use std::sync::Arc;

use solver_core::format::Record;
use solver_core::report::Finding;
use solver_core::{EngineKind, Search, SolveError};

use super::answers::{AnswerSource, Attempts};
use super::batch_size::BatchSize;
use super::engine;
use super::input::{self, Batch, Batches};
use super::options::CommonOptions;
use super::overlap;
use super::pipeline::{self, Slot};
use super::printer::{Printer, Summary};
use super::progress::Progress;
use super::reply::{Reply, Settings};
use crate::error::Error;
use crate::output::Renderer;

type BatchAnswer = dyn Fn(&mut Reply, &Batch, &mut Search) + Send + Sync;

/// How a command is to be run. It sets the fields that it needs, and takes the rest by default.
pub struct Question {
    /// The command's own columns in JSON and CSV, which stand between `verdict` and `error`.
    pub columns: Vec<&'static str>,
    pub engine: EngineKind,
    /// How many puzzles a thread takes at a time. By default, as many as suit a quick search.
    pub batch_size: Option<BatchSize>,
    /// Whether a puzzle may get several rows. In the line format, a blank line then ends them.
    pub has_lists: bool,
    /// Which of `invalid`, `unsolvable` and `multiple` leave the exit status at 0. By default,
    /// none.
    pub accepts: fn(Finding) -> bool,
    /// A renderer to use in place of the one for `--format`.
    pub renderer: Option<Renderer>,
    /// Where to find an answer that goes with each puzzle.
    pub answers: Option<AnswerSource>,
}

impl Default for Question {
    fn default() -> Question {
        Question {
            columns: Vec::new(),
            engine: EngineKind::default(),
            batch_size: None,
            has_lists: false,
            accepts: |_| false,
            renderer: None,
            answers: None,
        }
    }
}

impl Question {
    /// Calls `answer` for each record. If that fails, the record gets a verdict as its answer.
    pub fn ask_each<F>(self, options: &CommonOptions, answer: F) -> Result<Summary, Error>
    where
        F: Fn(&mut Reply, &Record, &mut Search) -> Result<(), SolveError>,
        F: Send + Sync + 'static,
    {
        self.ask_in_batches(options, move |reply, _, search| {
            reply.for_each(iter::repeat(()), |reply, record, ()| {
                if let Err(error) = answer(reply, record, search) {
                    reply.fail(record, error);
                }
            });
        })
    }

    /// Calls `answer` for each batch, for a command that gives the engine many puzzles at once.
    /// `answer` must end with [`Reply::for_each`], unless it has written [`Reply::bare_lines`].
    pub fn ask_in_batches<F>(self, options: &CommonOptions, answer: F) -> Result<Summary, Error>
    where
        F: Fn(&mut Reply, &Batch, &mut Search) + Send + Sync + 'static,
    {
        self.ask(options, Box::new(answer))
    }

    /// This is not generic, so it is compiled once, and not once for each command.
    fn ask(self, options: &CommonOptions, answer: Box<BatchAnswer>) -> Result<Summary, Error> {
        let Question { columns, engine: kind, batch_size, has_lists, accepts, renderer, answers } =
            self;
        let (inputs, jobs, reading) =
            (options.inputs(), options.batch.jobs(), options.read_options()?);
        let answer_file = answers.as_ref().and_then(|it| it.file.clone());
        overlap::check_streams(&[&inputs[..], answer_file.as_slice()].concat())?;

        let columns = [&["source", "line", "puzzle", "verdict"], &columns[..], &["error"]].concat();
        let renderer = renderer.unwrap_or_else(|| options.batch.renderer(columns));
        let progress = Progress::start(input::total_size(&inputs).filter(|_| answers.is_none()));
        let printer = Printer::start(progress.clone(), renderer.clone())?;
        let batch_size =
            batch_size.unwrap_or_else(|| BatchSize::Fixed(engine::batch_size(kind, jobs)));
        let batches: Box<dyn Iterator<Item = Batch> + Send> = match answers {
            None => Box::new(Batches::new(inputs, reading, batch_size)),
            Some(source) => Box::new(Attempts::new(inputs, reading, source)),
        };

        let nodes = options.batch.budget;
        let shared = Arc::new((Settings { renderer, progress, nodes, has_lists, accepts }, answer));
        pipeline::run(jobs, batches, printer, move || {
            let (shared, mut search) = (Arc::clone(&shared), engine::start(kind, nodes));
            move |batch: Batch, slot: &mut Slot| {
                let (settings, answer) = &*shared;
                let mut reply = Reply { settings, batch: &batch, slot };
                let work = || answer(&mut reply, &batch, &mut search);
                settings.progress.during(batch.items.len(), batch.bytes, work);
            }
        })
    }
}
