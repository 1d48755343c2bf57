//! Estimating the number of grids, by following the search of lesson 13 down one random path at a
//! time.

use std::num::NonZeroU32;

use elective_census_5::{BigUint, Board, Shape};

use crate::Rng;

/// An estimate of the number of full grids, with its margin of error.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// The estimate itself. It is the mean of the probes' results, rounded down.
    pub mean: BigUint,
    /// The margin of error, which is 1.96 standard errors. With many probes, the mean is within
    /// this distance of the true number 19 times out of 20.
    pub margin: BigUint,
}

impl Estimate {
    /// Returns whether `count` is within the margin of the mean.
    pub fn covers(&self, count: &BigUint) -> bool {
        self.mean <= count + &self.margin && *count <= &self.mean + &self.margin
    }
}

/// Estimates the number of full grids with Knuth's method.
///
/// Each *probe* follows one random path down the search tree, and multiplies the numbers of choices
/// along it. For example, a path with 4, then 3, then 2 choices gives 24, and a dead end gives 0.
/// The estimate is the mean of `probes` such results. At least two probes are always made.
pub fn estimate(shape: Shape, seed: u64, probes: u32) -> Estimate {
    let (probes, empty) = (u64::from(probes.max(2)), Board::new(shape));
    let (mut sum, mut sum_of_squares) = (BigUint::ZERO, BigUint::ZERO);
    for index in 0..probes {
        let guess = probe(empty.clone(), &mut Rng::new(seed, index));
        sum_of_squares += &guess * &guess;
        sum += guess;
    }
    let variance_of_mean = (sum_of_squares * probes - &sum * &sum) / probes / probes / (probes - 1);
    Estimate { mean: sum / probes, margin: variance_of_mean.sqrt() * 196_u32 / 100_u32 }
}

/// Follows one random path, and assumes that every choice it skipped is like the choice it took.
fn probe(mut board: Board, rng: &mut Rng) -> BigUint {
    let mut paths = BigUint::from(1_u32);
    loop {
        let blanks = (0..board.cells().len()).filter(|&cell| board.cells()[cell].is_none());
        let Some(cell) = blanks.min_by_key(|&cell| board.candidates(cell).len()) else {
            return paths;
        };
        let digits: Vec<_> = board.candidates(cell).into_iter().collect();
        let Some(choices) = NonZeroU32::new(digits.len() as u32) else { return BigUint::ZERO };
        paths *= choices.get();
        board.place(cell, digits[rng.below(choices) as usize]);
    }
}
