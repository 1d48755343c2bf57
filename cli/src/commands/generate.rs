//! `sudoku generate`. It reads nothing, so its batches are ranges of puzzle numbers.

use std::fs::File;
use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use solver_core::compose::{Composer, Pattern, Request, Symmetry};
use solver_core::engine::Engine;
use solver_core::logic::{Level, Rating, Technique};
use solver_core::report::Finding;
use solver_core::{Budget, Grid};

use crate::error::Error;
use crate::output::{Chunk, Givens, Origin, Renderer, Row};
use crate::run::pipeline::{self, Slot};
use crate::run::{BatchOptions, EngineOption, Printer, Progress, SeedOption, engine, gave_up};
use crate::status::Status;

const COLUMNS: [&str; 5] = ["seed", "index", "puzzle", "verdict", "error"];

/// After this many failed attempts, the message says that there may be no such puzzle.
const MANY_ATTEMPTS: u64 = 1000;

/// Make puzzles, each with one solution
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku generate --seed 42 -n 100 --level medium > puzzles.txt")]
pub struct Options {
    #[command(flatten)]
    seed: SeedOption,
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    number: u64,
    /// beginner, easy, medium, hard, expert or extreme
    #[arg(long)]
    level: Option<Level>,
    /// A range of ratings with both its ends, such as 3.0..4.5 or 8.., or one rating
    #[arg(long, value_name = "A..B", value_parser = rating_range)]
    rating: Option<RangeInclusive<Rating>>,
    /// A technique that the puzzle calls for, such as x-wing
    #[arg(long, value_name = "TECHNIQUE")]
    needs: Option<Technique>,
    /// half-turn, quarter-turn, left-right, top-bottom, both-mirrors, diagonal,
    /// anti-diagonal or both-diagonals
    #[arg(long, default_value_t)]
    symmetry: Symmetry,
    /// Stop digging at exactly this many clues [default: dig as far as it goes]
    #[arg(long, value_name = "N")]
    clues: Option<usize>,
    /// Put the clues just here: a file or 81 characters, with . for a blank and x for a clue
    #[arg(long, value_name = "MASK", allow_hyphen_values = true)]
    pattern: Option<PathBuf>,
    /// Search by changing a few clues at a time, which reaches 19 clues or a rating of 9.6
    #[arg(long)]
    climb: bool,
    /// Start from a grid drawn so that all are equally likely; with --clues 81, print that grid
    #[arg(long)]
    uniform: bool,
    #[command(flatten)]
    engine: EngineOption,
    #[command(flatten)]
    batch: BatchOptions,
}

fn rating_range(text: &str) -> Result<RangeInclusive<Rating>, String> {
    if text.is_empty() {
        return Err("it is empty".to_string());
    }
    let (low, high) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let end = |text: &str, open: Rating| {
        if text.is_empty() {
            Ok(open)
        } else {
            text.parse::<Rating>().map_err(|error| error.to_string())
        }
    };
    let range = end(low, Rating::default())?..=end(high, Rating::BEYOND)?;
    if range.is_empty() { Err("the lower rating comes first".to_string()) } else { Ok(range) }
}

pub fn run(options: Options) -> Result<Status, Error> {
    let request = request(&options)?;
    let impossible = |why| Error::failed(format!("no puzzle can meet this request: {why}"));
    request.check().map_err(impossible)?;
    let seed = options.seed.get_or_draw()?;
    let composer = Composer::new(request, seed).map_err(impossible)?;

    let Options { number, engine: EngineOption { kind }, ref batch, .. } = options;
    let (renderer, progress) = (batch.renderer(COLUMNS.to_vec()), Progress::start(Some(number)));
    let printer = Printer::start(progress.clone(), renderer.clone())?;

    // The threads share each climb, unless there are enough climbs to go round.
    let jobs = batch.jobs().min(if options.climb { number.max(1) as usize } else { usize::MAX });
    let composer = composer.with_threads(batch.jobs().div_ceil(jobs));

    // A request that rejects puzzles may take many attempts for each, so a batch is then just one.
    let size = if composer.is_choosy() { 1 } else { engine::batch_size(kind, batch.jobs()) };
    let batch_from = move |start: u64| start..start.saturating_add(size as u64).min(number);
    let batches = (0..number).step_by(size).map(batch_from);
    let generator = Arc::new(Generator { composer, seed, nodes: batch.budget, renderer, progress });
    let summary = pipeline::run(jobs, batches, printer, move || {
        let (generator, mut engine) = (Arc::clone(&generator), engine::start(kind));
        move |indexes, slot: &mut Slot| generator.write(indexes, engine.as_mut(), &mut slot.chunk)
    })?;
    Ok(summary.status)
}

fn request(options: &Options) -> Result<Request, Error> {
    let mut request = Request::default();
    request.symmetry = options.symmetry;
    request.clues = options.clues;
    request.level = options.level;
    request.rating = options.rating.clone();
    request.needs = options.needs;
    request.pattern = options.pattern.as_deref().map(pattern).transpose()?;
    request.climb = options.climb;
    request.uniform = options.uniform;
    Ok(request)
}

fn pattern(mask: &Path) -> Result<Pattern, Error> {
    match File::open(mask) {
        Ok(file) => Pattern::read(file).map_err(|why| format!("{}: {why}", mask.display())),
        Err(no_file) => mask.to_string_lossy().parse().map_err(|why| {
            format!("--pattern {}: as a file, {no_file}; and {why}", mask.display())
        }),
    }
    .map_err(Error::failed)
}

/// What all the workers share.
struct Generator {
    composer: Composer,
    seed: u64,
    nodes: u64,
    renderer: Renderer,
    progress: Progress,
}

impl Generator {
    /// Makes the puzzles with these numbers, and writes a row for each.
    fn write(&self, indexes: Range<u64>, engine: &mut dyn Engine, chunk: &mut Chunk) {
        let count = indexes.end - indexes.start;
        let puzzles = self.progress.during(count as usize, count, || self.make(&indexes, engine));
        for (index, puzzle) in indexes.zip(&puzzles) {
            let origin = Origin::Generated { seed: self.seed, index };
            let row = |puzzle, finding, error| Row { origin, puzzle, marks: None, finding, error };
            match puzzle {
                Ok(puzzle) => {
                    let row = row(Some(puzzle), Finding::Unique, None);
                    self.renderer.row(chunk, row, &Givens(puzzle));
                }
                Err(how_near) => {
                    chunk.raise_status(Status::GaveUp);
                    // If one puzzle could not meet the request, the rest would most likely fail too.
                    chunk.is_last = self.composer.is_choosy();
                    let error = format!("{origin}: {}{how_near}", gave_up(self.nodes));
                    let row = row(None, Finding::GaveUp, Some(error));
                    self.renderer.row(chunk, row, &Finding::GaveUp);
                }
            }
        }
    }

    /// Each puzzle, or the end of a message that says how near it came.
    fn make(&self, indexes: &Range<u64>, engine: &mut dyn Engine) -> Vec<Result<Grid, String>> {
        if !self.composer.is_choosy() {
            let puzzles = self.composer.puzzles(indexes.clone(), engine, self.nodes, |_| {});
            return puzzles.into_iter().map(|puzzle| puzzle.or(Err(String::new()))).collect();
        }
        let search = |index| {
            let mut failed_attempts = 0;
            let puzzle =
                self.composer.search(index, engine, &mut Budget::new(self.nodes), |more| {
                    failed_attempts += more;
                    self.progress.note_effort(more, "attempts");
                });
            puzzle.map_err(|shortfall| match failed_attempts {
                MANY_ATTEMPTS.. => {
                    format!(", but such a puzzle is very rare, or does not exist: {shortfall}")
                }
                _ => format!(": {shortfall}"),
            })
        };
        indexes.clone().map(search).collect()
    }
}
