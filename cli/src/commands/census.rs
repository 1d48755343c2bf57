//! `sudoku census`.

use clap::{ArgGroup, Args, value_parser};
use solver_core::BoxSize;
use solver_core::census::{Census, ClassTable, Puzzles, Sampling, Shape};

use super::census_steps::{self, with_commas};
use crate::error::Error;
use crate::output::{Chunk, Renderer};
use crate::run::{JobsOption, Printer, Progress};
use crate::status::Status;

/// Count how many full grids or puzzles exist for a size of board
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku census --box 2x3 --steps")]
#[command(group(ArgGroup::new("of_puzzles").args(["puzzles", "minimal"]).multiple(true)))]
#[command(group(ArgGroup::new("random").args(["steps", "puzzles", "minimal"]).multiple(true)))]
pub struct Options {
    /// The number of rows and columns in a box: 2x2, 2x3, 2x4 or 3x3
    #[arg(long = "box", value_name = "RxC", default_value_t)]
    size: BoxSize,
    /// Count the essentially different grids, so that equivalent grids count only once
    #[arg(long, conflicts_with_all = ["of_puzzles", "seed"])]
    different: bool,
    /// Count the puzzles that have exactly one solution. The count is exact for 2x2, and an
    /// estimate for 3x3
    #[arg(long)]
    puzzles: bool,
    /// Count the puzzles that have exactly one solution and no redundant clue. The count is exact
    /// for 2x2, and an estimate for 3x3
    #[arg(long)]
    minimal: bool,
    /// Estimate the number of puzzles from this many random grids. This gives an estimate even for
    /// 2x2 [default: 8000]
    #[arg(long, value_name = "N", requires = "of_puzzles", value_parser = value_parser!(u32).range(2..))]
    samples: Option<u32>,
    /// Show the steps of the calculation
    #[arg(long)]
    steps: bool,
    /// The seed for the random samples of an estimate
    #[arg(long, default_value_t = 0, requires = "random")]
    seed: u64,
    #[command(flatten)]
    jobs: JobsOption,
}

pub fn run(options: Options) -> Result<Status, Error> {
    let census = Census::of(options.size).map_err(Error::failed)?;
    let lines = if options.different {
        different(census, &options)
    } else if options.puzzles || options.minimal {
        puzzles(census, &options)?
    } else if options.steps {
        let no_steps = || Error::failed("--steps needs a box of 2x2, 2x3 or 3x3, or --different");
        census_steps::lines(census.shape().ok_or_else(no_steps)?, options.seed)
    } else {
        vec![census.grids().to_string()]
    };
    let mut printer = Printer::start(Progress::start(None), Renderer::Line)?;
    printer.print(Chunk::of_text(lines.join("\n") + "\n"))?;
    Ok(printer.finish()?.status)
}

fn different(census: Census, options: &Options) -> Vec<String> {
    let classes = census.symmetry_classes().len() as u64;
    let table = Progress::over(classes, |done| census.different(options.jobs.get(), || done(1)));
    if options.steps { class_table(&table) } else { vec![table.sums.grids.to_string()] }
}

fn class_table(ClassTable { classes, sums, .. }: &ClassTable) -> Vec<String> {
    let order =
        |lines: &[usize]| lines.iter().map(|line| (line + 1).to_string()).collect::<String>();
    let fixing: Vec<_> = classes.iter().filter(|(_, fixed)| *fixed > 0).collect();
    let (symmetries, grids) = (with_commas(sums.symmetries), with_commas(sums.grids));
    let mut lines = vec![
        format!("The {symmetries} ways to move the cells fall into {} classes.", classes.len()),
        format!(
            "Of those, {} fix at least one grid, apart from relabelling its digits:\n",
            fixing.len()
        ),
        format!(
            "{:9}  {:9}  {:10} {:>10} {:>23}",
            "rows", "columns", "", "symmetries", "grids fixed"
        ),
    ];
    for (class, fixed) in fixing {
        let (rows, columns) = (order(&class.rows), order(&class.columns));
        let transposed = if class.transposes { "transposed" } else { "" };
        let (size, fixed) = (with_commas(class.size), with_commas(fixed));
        lines.push(format!("{rows:9}  {columns:9}  {transposed:10} {size:>10} {fixed:>23}"));
    }
    lines.push(format!("\nSymmetries times grids fixed add up to {}.", with_commas(sums.fixed)));
    lines.push(format!("Divided by {symmetries}, that is {grids} essentially different grids."));
    lines
}

fn puzzles(census: Census, options: &Options) -> Result<Vec<String>, Error> {
    let which = if options.minimal { Puzzles::Minimal } else { Puzzles::Unique };
    let (by_clues, total): (Vec<Option<String>>, String);
    if census.shape() == Some(Shape::Four) && options.samples.is_none() {
        let counts = which.on_four_by_four();
        by_clues = counts.iter().map(|&count| (count > 0).then(|| count.to_string())).collect();
        total = counts.iter().sum::<u64>().to_string();
    } else {
        let mut sampling = Sampling::default();
        sampling.grids = options.samples.unwrap_or(sampling.grids);
        (sampling.seed, sampling.threads) = (options.seed, options.jobs.get());
        let estimate = Progress::over(sampling.grids.into(), |done| {
            which.estimate(census.shape()?, sampling, done)
        });
        let estimate =
            estimate.ok_or(Error::failed("puzzles can be counted only for 2x2 and 3x3"))?;
        by_clues = estimate
            .by_clues
            .iter()
            .map(|count| (count.mean > 0.0).then(|| count.to_string()))
            .collect();
        total = estimate.total.to_string();
    }
    if !options.steps {
        return Ok(vec![total]);
    }
    let rows =
        (0..).zip(by_clues).filter_map(|(clues, count)| Some(format!("{clues:>5}  {}", count?)));
    Ok(["clues  puzzles".to_string()]
        .into_iter()
        .chain(rows)
        .chain([format!("  all  {total}")])
        .collect())
}
