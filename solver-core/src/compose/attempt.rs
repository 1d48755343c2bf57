//! Lesson 25's digging, for many attempts together. It removes clues an *orbit* at a time: a set of
//! cells that the symmetry maps onto each other.

use super::request::Request;
use crate::census::uniform_grid;
use crate::engine::Engine;
use crate::lanes::random_grid;
use crate::{Budget, CandidateGrid, Cell, GaveUp, Grid, Rng, shuffle};

#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub puzzle: Grid,
    pub solution: Grid,
}

impl Attempt {
    /// Solves a puzzle that is known to have one solution.
    pub fn of_unique(puzzle: Grid, engine: &mut dyn Engine) -> Result<Attempt, GaveUp> {
        let (marks, mut solution) = (CandidateGrid::new(&puzzle), puzzle);
        engine.each_solution(&marks, 1, &mut Budget::new(u64::MAX), &mut |it| solution = it)?;
        Ok(Attempt { puzzle, solution })
    }
}

/// Digs one puzzle for each of `rngs`. Each turn tries one orbit of every attempt, so that the
/// engine gets batches.
///
/// The searches are not charged to the puzzle's budget. Engines count nodes differently, which must
/// not change the result, and none of these searches is long.
pub(super) fn dig(
    orbits: &[Vec<Cell>],
    request: &Request,
    rngs: impl Iterator<Item = Rng>,
    engine: &mut dyn Engine,
) -> Vec<Result<Attempt, GaveUp>> {
    let start = |mut rng: Rng| {
        let grid = full_grid(request, &mut rng);
        let mut order = Vec::from_iter(orbits);
        shuffle(&mut order, &mut rng);
        (grid.map(|solution| Attempt { puzzle: solution, solution }), order)
    };
    let (mut attempts, orders): (Vec<_>, Vec<_>) = rngs.map(start).unzip();
    for turn in 0..orbits.len() {
        let (mut searched, mut trials) = (Vec::new(), Vec::new());
        for (attempt, order) in attempts.iter_mut().zip(&orders) {
            let Ok(Attempt { mut puzzle, .. }) = *attempt else { continue };
            order[turn].iter().for_each(|&cell| puzzle[cell] = None);
            if request.clues.is_none_or(|clues| puzzle.clue_count() >= clues) {
                searched.push(attempt);
                trials.push(puzzle);
            }
        }
        let counts = engine.counts(&trials, 2, u64::MAX);
        for ((attempt, puzzle), count) in searched.into_iter().zip(trials).zip(counts) {
            if count != Ok(2) {
                *attempt = count.and(*attempt).map(|attempt| Attempt { puzzle, ..attempt });
            }
        }
    }
    attempts
}

/// The grid that an attempt starts from.
pub(super) fn full_grid(request: &Request, rng: &mut Rng) -> Result<Grid, GaveUp> {
    if request.uniform {
        Ok(uniform_grid(rng))
    } else {
        random_grid(rng, &mut Budget::new(u64::MAX))
    }
}
