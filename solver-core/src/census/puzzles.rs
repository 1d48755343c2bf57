//! Counting puzzles: exactly on the 4 × 4 board, and by sampling on the 9 × 9 board.

use std::{array, fmt};

use elective_census_5::{Board, Shape, all_digits, each_way, grids};

use super::probe::{Clues, Prober, each};
use super::uniform::UniformGrids;
use crate::engine::Engine;
use crate::lanes::Lanes;
use crate::{Digit, Grid, Rng, parallel};

/// Which puzzles to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Puzzles {
    /// Puzzles that have exactly one solution. This includes the full grids.
    Unique,
    /// Puzzles that have exactly one solution and need every one of their clues.
    Minimal,
}

/// An estimate with its margin of error at 95% confidence. It is displayed as `3.11e37 +- 9e35`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Interval {
    /// The mean of the samples.
    pub mean: f64,
    /// The margin of error, which is 1.96 standard errors.
    pub margin: f64,
}

/// An estimate of how many puzzles exist.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PuzzleEstimate {
    /// The estimate for puzzles with any number of clues.
    pub total: Interval,
    /// `by_clues[n]` is the estimate for puzzles with `n` clues. If no probe found such a puzzle,
    /// both the mean and the margin are 0.
    pub by_clues: Vec<Interval>,
}

/// The settings for an estimate. The result depends on the seed and on the number of grids, but not
/// on the number of threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sampling {
    /// The seed for the random numbers.
    pub seed: u64,
    /// The number of grids to sample. At least two are always sampled. Sampling four times as many
    /// grids halves the margin of error.
    pub grids: u32,
    /// The largest number of threads to use.
    pub threads: usize,
}

impl Default for Sampling {
    fn default() -> Sampling {
        Sampling { seed: 0, grids: 8000, threads: 1 }
    }
}

/// How many grids are drawn, and then probed together.
const ROUND: usize = 128;

impl Puzzles {
    /// Counts the 4 × 4 puzzles exactly, by trying every set of clues. Item `n` of the result is
    /// the number of puzzles that have `n` clues.
    pub fn on_four_by_four(self) -> [u64; 17] {
        let (all, mut counts) = (grids_of_four(), [0; 17]);
        // Relabelling the digits does not change the counts, so each grid whose first row is in
        // order represents 24 grids.
        for grid in all.iter().filter(|grid| grid[..4].is_sorted()) {
            let is_unique = unique_among(&all, grid, &(0..1 << 16).collect::<Vec<_>>());
            for clues in (0..1 << 16).filter(|&clues: &Clues| is_unique[clues as usize]) {
                let has_spare = || each(clues).any(|clue| is_unique[(clues ^ clue) as usize]);
                if self == Puzzles::Unique || !has_spare() {
                    counts[clues.count_ones() as usize] += 24;
                }
            }
        }
        counts
    }

    /// Estimates the number of puzzles, without bias. Returns `None` for 6 × 6, which is not
    /// supported.
    ///
    /// This draws [uniformly random](UniformGrids) grids, and estimates how many puzzles each grid
    /// has. The result is the mean of those estimates, multiplied by the number of grids that
    /// exist. After each batch of grids, `progress` is called with the size of the batch.
    pub fn estimate(
        self,
        shape: Shape,
        sampling: Sampling,
        mut progress: impl FnMut(u64),
    ) -> Option<PuzzleEstimate> {
        if ![Shape::Four, Shape::Nine].contains(&shape) {
            return None;
        }
        let (mut source, small_grids) = (UniformGrids::new(shape), grids_of_four());
        let (mut total, mut by_clues) = (Sums::default(), Vec::new());
        by_clues.resize(shape.side().pow(2) + 1, total);
        let count = sampling.grids.max(2);
        for first in (0..count).step_by(ROUND) {
            let draw = |index: u32| {
                let mut rng = Rng::new(sampling.seed, index.into());
                (source.draw(&mut rng), rng)
            };
            let round: Vec<_> = (first..count).take(ROUND).map(draw).collect();
            let probe = |(grid, rng): &(Vec<Digit>, Rng)| self.probe(grid, rng, &small_grids);
            for guesses in parallel::map(sampling.threads, &round, probe) {
                total.add(guesses.iter().sum());
                by_clues.iter_mut().zip(guesses).for_each(|(sums, guess)| sums.add(guess));
            }
            progress(round.len() as u64);
        }
        let grids = u128::try_from(grids(shape)).ok()? as f64;
        let scaled = |sums: Sums| sums.interval(count.into(), grids);
        Some(PuzzleEstimate {
            total: scaled(total),
            by_clues: by_clues.into_iter().map(scaled).collect(),
        })
    }

    /// Estimates how many puzzles one grid has, for each number of clues.
    fn probe(self, grid: &[Digit], rng: &Rng, small_grids: &[Vec<Digit>]) -> Vec<f64> {
        let (cells, mut lanes) = (grid.len(), Lanes::new());
        let are_unique = &mut |sets: &[Clues]| match cells {
            81 => unique_by_search(&mut lanes, grid, sets),
            _ => unique_among(small_grids, grid, sets),
        };
        let by_clues = vec![0.0; cells + 1];
        let mut prober = Prober { cells, rng: rng.clone(), are_unique, by_clues };
        let (probes, split) = if cells == 81 { (4096, 32) } else { (16, 5) };
        match self {
            // More probes would not help, because most of the variation is between one grid and
            // another.
            Puzzles::Unique => prober.unique(probes / 8),
            // Nearly all minimal puzzles have few clues, and short walks find those sooner. The one
            // long walk covers the larger sizes, so that no puzzle is left out.
            Puzzles::Minimal => {
                prober.minimal(probes, 0..=split);
                prober.minimal(1, split + 1..=cells);
            }
        }
        prober.by_clues
    }
}

fn grids_of_four() -> Vec<Vec<Digit>> {
    let blanks: Vec<_> = (0..16).map(|cell| (cell, all_digits(Shape::Four))).collect();
    let mut all = Vec::new();
    each_way(&mut Board::new(Shape::Four), &blanks, &mut |board| all.push(board.digits()));
    all
}

/// Tells, for each set of clues, whether `grid` is its only solution. That is so if every other
/// grid in `all` differs from `grid` in at least one of the clues.
fn unique_among(all: &[Vec<Digit>], grid: &[Digit], sets: &[Clues]) -> Vec<bool> {
    let difference = |other: &Vec<Digit>| -> Clues {
        (0..grid.len()).filter(|&cell| other[cell] != grid[cell]).map(|cell| 1 << cell).sum()
    };
    let differences: Vec<_> = all.iter().map(difference).filter(|&cells| cells != 0).collect();
    sets.iter().map(|clues| differences.iter().all(|cells| cells & clues != 0)).collect()
}

fn unique_by_search(lanes: &mut Lanes, grid: &[Digit], sets: &[Clues]) -> Vec<bool> {
    let puzzle = |&clues: &Clues| {
        let bytes = clues.to_le_bytes();
        Grid::from(array::from_fn(|cell| {
            (bytes[cell / 8] >> (cell % 8) & 1 == 1).then_some(grid[cell])
        }))
    };
    let counts = lanes.counts(&sets.iter().map(puzzle).collect::<Vec<_>>(), 2, u64::MAX);
    counts.into_iter().map(|count| count == Ok(1)).collect()
}

/// The sum of some samples, and of their squares.
#[derive(Clone, Copy, Default)]
struct Sums(f64, f64);

impl Sums {
    fn add(&mut self, sample: f64) {
        *self = Sums(self.0 + sample, self.1 + sample * sample);
    }

    fn interval(self, samples: f64, scale: f64) -> Interval {
        let mean = self.0 / samples;
        let variance_of_mean = (self.1 / samples - mean * mean).max(0.0) / (samples - 1.0);
        Interval { mean: scale * mean, margin: scale * 1.96 * variance_of_mean.sqrt() }
    }
}

impl Interval {
    /// Returns whether `count` is within the margin of the mean.
    pub fn covers(&self, count: f64) -> bool {
        (self.mean - count).abs() <= self.margin
    }
}

impl fmt::Display for Interval {
    /// Rounds the margin up to one significant digit. The mean is shown down to the place of that
    /// digit, and with at least three digits.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.margin <= 0.0 {
            return write!(f, "{:.2e} +- 0", self.mean);
        }
        let place = self.margin.log10().floor();
        let digits = (self.mean.log10().floor() - place).max(2.0) as usize;
        let unit = 10_f64.powf(place);
        write!(f, "{:.digits$e} +- {:.0e}", self.mean, (self.margin / unit).ceil() * unit)
    }
}
