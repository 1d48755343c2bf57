//! Unbiased estimates of how many puzzles have one given grid as their only solution.

use std::ops::RangeInclusive;

use super::uniform::below;
use crate::Rng;

/// A bit for each cell that is a clue.
pub(super) type Clues = u128;

/// Tells, for each set of clues, whether the grid is its only solution.
pub(super) type AreUnique<'a> = &'a mut dyn FnMut(&[Clues]) -> Vec<bool>;

/// Makes estimates for one grid, which has `cells` cells. `by_clues[n]` accumulates the estimate
/// for the puzzles that have `n` clues.
pub(super) struct Prober<'a> {
    pub cells: usize,
    pub rng: Rng,
    pub are_unique: AreUnique<'a>,
    pub by_clues: Vec<f64>,
}

/// A puzzle from which a probe is removing clues, one at a time.
struct Walk {
    clues: Clues,
    /// The clues that may be redundant. A clue that is needed stays needed when others are removed.
    spare: Clues,
    /// The number of puzzles with this many clues that this walk represents.
    weight: f64,
}

impl Prober<'_> {
    /// Estimates the number of puzzles with one solution. It tosses a coin for each cell, which
    /// gives every set of clues the same chance.
    pub fn unique(&mut self, probes: usize) {
        let mut toss = || (0..3).fold(0, |all, _| all << 32 | Clues::from(self.rng.word()));
        let sets: Vec<_> = (0..probes).map(|_| toss() & ((1 << self.cells) - 1)).collect();
        let weight = (1_u128 << self.cells) as f64 / probes as f64;
        for clues in self.only_unique(sets) {
            self.by_clues[clues.count_ones() as usize] += weight;
        }
    }

    /// Estimates the number of minimal puzzles whose number of clues is in `sizes`. Each probe
    /// starts from a random set of the largest size, and removes one random redundant clue after
    /// another until none is redundant.
    ///
    /// This is Knuth's estimate again: a step that had `n` choices multiplies the weight by `n`.
    /// But a puzzle can be reached from one larger puzzle for each of its blanks, so each step also
    /// divides the weight by the number of blanks.
    pub fn minimal(&mut self, probes: usize, sizes: RangeInclusive<usize>) {
        let most = *sizes.end();
        let sets: Vec<_> = (0..probes).map(|_| self.random_clues(most)).collect();
        let all_sets = (0..most).map(|taken| (self.cells - taken) as f64 / (taken + 1) as f64);
        let weight = all_sets.product::<f64>() / probes as f64;
        let start = |clues| Walk { clues, spare: clues, weight };
        let mut walks: Vec<_> = self.only_unique(sets).map(start).collect();
        for size in sizes.rev() {
            self.find_redundant(&mut walks);
            let blanks_below = (self.cells + 1 - size) as f64;
            walks.retain_mut(|walk| {
                let choices = walk.spare.count_ones() as usize;
                let Some(clue) = each(walk.spare).nth(below(choices, &mut self.rng)) else {
                    self.by_clues[size] += walk.weight;
                    return false;
                };
                (walk.clues, walk.spare) = (walk.clues ^ clue, walk.spare ^ clue);
                walk.weight *= choices as f64 / blanks_below;
                true
            });
        }
    }

    fn find_redundant(&mut self, walks: &mut [Walk]) {
        let trials = walks.iter().flat_map(|walk| each(walk.spare).map(|clue| walk.clues ^ clue));
        let mut answers = (self.are_unique)(&trials.collect::<Vec<_>>()).into_iter();
        for walk in walks {
            walk.spare = each(walk.spare).filter(|_| answers.next() == Some(true)).sum();
        }
    }

    fn only_unique(&mut self, sets: Vec<Clues>) -> impl Iterator<Item = Clues> + use<> {
        let answers = (self.are_unique)(&sets);
        sets.into_iter().zip(answers).filter_map(|(clues, is_unique)| is_unique.then_some(clues))
    }

    /// Draws a set of `count` cells with Floyd's algorithm, which makes every set equally likely.
    fn random_clues(&mut self, count: usize) -> Clues {
        (self.cells - count..self.cells).fold(0, |clues, last| {
            let cell = 1 << below(last + 1, &mut self.rng);
            clues | if clues & cell == 0 { cell } else { 1 << last }
        })
    }
}

/// Returns each bit of a set as a number of its own. `0b101` gives `0b001` and `0b100`.
pub(super) fn each(mut clues: Clues) -> impl Iterator<Item = Clues> {
    std::iter::from_fn(move || {
        let lowest = clues & clues.wrapping_neg();
        clues ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
