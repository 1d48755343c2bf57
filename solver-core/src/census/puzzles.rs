//! Counting puzzles: exactly on the smallest board, and by sampling on the usual one.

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
    /// Those with one solution, full grids included.
    Unique,
    /// Those of them that have no clue to spare.
    Minimal,
}

/// An estimate with its 95% margin. It is shown as `3.11e37 +- 9e35`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Interval {
    /// The mean of the samples.
    pub mean: f64,
    /// 1.96 standard errors.
    pub margin: f64,
}

/// How many puzzles there seem to be.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PuzzleEstimate {
    /// Of all sizes.
    pub total: Interval,
    /// With each number of clues, from 0. Those that no probe met have a mean and a margin of 0.
    pub by_clues: Vec<Interval>,
}

/// How an estimate is made. It depends on the seed and the number of grids, and not on the threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sampling {
    /// The seed.
    pub seed: u64,
    /// How many grids to probe: at least two are. Four times as many halve the margin.
    pub grids: u32,
    /// How many threads may work on it.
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
    /// How many there are of 4 by 4 with each number of clues, from 0, found by trying them all.
    pub fn on_four_by_four(self) -> [u64; 17] {
        let (all, mut counts) = (grids_of_four(), [0; 17]);
        // Relabelling changes nothing, so each grid whose first row is in order stands for 24.
        for grid in all.iter().filter(|grid| grid[..4].is_sorted()) {
            let is_unique = unique_among(&all, grid, &Vec::from_iter(0..1 << 16));
            for clues in (0..1 << 16).filter(|&clues: &Clues| is_unique[clues as usize]) {
                let has_spare = || each(clues).any(|clue| is_unique[(clues ^ clue) as usize]);
                if self == Puzzles::Unique || !has_spare() {
                    counts[clues.count_ones() as usize] += 24;
                }
            }
        }
        counts
    }

    /// An unbiased estimate: the number of grids, times the mean of a guess at the puzzles of a
    /// [uniform](UniformGrids) grid. `progress` is told how many more grids are done. There is no
    /// answer for 6 by 6.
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
            let round = Vec::from_iter((first..count).take(ROUND).map(draw));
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

    /// A guess at the puzzles of one grid with each number of clues.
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
            // More probes would not help: most of the spread is between one grid and the next.
            Puzzles::Unique => prober.unique(probes / 8),
            // Nearly all have few clues, and short walks find those sooner. The one long walk is
            // there so that none is left out.
            Puzzles::Minimal => {
                prober.minimal(probes, 0..=split);
                prober.minimal(1, split + 1..=cells);
            }
        }
        prober.by_clues
    }
}

fn grids_of_four() -> Vec<Vec<Digit>> {
    let blanks = Vec::from_iter((0..16).map(|cell| (cell, all_digits(Shape::Four))));
    let mut all = Vec::new();
    each_way(&mut Board::new(Shape::Four), &blanks, &mut |board| all.push(board.digits()));
    all
}

/// Clues allow only `grid` if every other of `all` differs from it in one of them.
fn unique_among(all: &[Vec<Digit>], grid: &[Digit], sets: &[Clues]) -> Vec<bool> {
    let difference = |other: &Vec<Digit>| -> Clues {
        (0..grid.len()).filter(|&cell| other[cell] != grid[cell]).map(|cell| 1 << cell).sum()
    };
    let differences = Vec::from_iter(all.iter().map(difference).filter(|&cells| cells != 0));
    sets.iter().map(|clues| differences.iter().all(|cells| cells & clues != 0)).collect()
}

fn unique_by_search(lanes: &mut Lanes, grid: &[Digit], sets: &[Clues]) -> Vec<bool> {
    let puzzle = |&clues: &Clues| {
        let bytes = clues.to_le_bytes();
        Grid::from(array::from_fn(|it| (bytes[it / 8] >> (it % 8) & 1 == 1).then_some(grid[it])))
    };
    let counts = lanes.counts(&Vec::from_iter(sets.iter().map(puzzle)), 2, u64::MAX);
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
    /// Whether `count` is within the margin.
    pub fn covers(&self, count: f64) -> bool {
        (self.mean - count).abs() <= self.margin
    }
}

impl fmt::Display for Interval {
    /// The margin has one digit and is rounded up, and the mean goes as far as that digit.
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
