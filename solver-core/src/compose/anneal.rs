//! Finding a puzzle whose clues are in exactly the cells of a pattern.
//!
//! Random digits in 22 cells have thousands of solutions, and almost never exactly one. So this
//! uses simulated annealing. It changes one clue at a time, keeps any change that leaves fewer
//! solutions, and sometimes keeps a change that leaves a few more.

use std::num::NonZeroU32;

use super::checker::Checker;
use super::miss::{Miss, Shortfall};
use super::pattern::Pattern;
use crate::{Cell, GaveUp, Grid, Rng, candidates, shuffle};

/// Counting stops at this limit, so all puzzles with at least this many solutions look equally bad.
const MOST_SOLUTIONS: u64 = 1 << 20;

/// After this many steps the search is probably stuck, and starting again works better.
const STEPS: usize = 8192;

/// Searches for a puzzle with one solution, starting from the digits that `grid` has in the
/// pattern's cells. Returns `None` if it finds none within `STEPS` steps.
pub(super) fn anneal(
    pattern: &Pattern,
    grid: &Grid,
    rng: &mut Rng,
    checker: &mut Checker,
    shortfall: &mut Shortfall,
) -> Result<Option<Grid>, GaveUp> {
    let (mut cells, mut puzzle) = (pattern.cells().collect::<Vec<_>>(), Grid::EMPTY);
    cells.iter().for_each(|&cell| puzzle[cell] = grid[cell]);
    let mut solutions = checker.counts(&[puzzle], MOST_SOLUTIONS)?[0];
    for _ in 0..STEPS {
        if solutions == 1 {
            break;
        } else if solutions < MOST_SOLUTIONS {
            shortfall.note(Miss::Solutions(solutions));
        }
        // When there are few solutions, counting is quick and most changes fail. So more changes
        // are tried in one batch.
        shuffle(&mut cells, rng);
        let together = (256 / solutions).clamp(1, cells.len() as u64) as usize;
        let mut trials: Vec<_> =
            cells[..together].iter().flat_map(|&cell| changes(&puzzle, cell)).collect();
        shuffle(&mut trials, rng);
        let tolerated = tolerated(solutions, rng);
        let counts = checker.counts(&trials, (tolerated + 1).min(MOST_SOLUTIONS))?;
        let kept =
            trials.into_iter().zip(counts).filter(|(_, count)| (1..=tolerated).contains(count));
        if let Some(next) = kept.min_by_key(|&(_, count)| count > 1) {
            (puzzle, solutions) = next;
        }
    }
    Ok((solutions == 1).then_some(puzzle))
}

/// Returns a copy of `puzzle` for each other digit that `cell` could hold.
fn changes(puzzle: &Grid, cell: Cell) -> impl Iterator<Item = Grid> {
    let mut loose = *puzzle;
    loose[cell] = None;
    let others = candidates(&loose, cell) - puzzle[cell].into_iter().collect();
    others.into_iter().map(move |digit| {
        loose[cell] = Some(digit);
        loose
    })
}

/// Chooses the largest number of solutions to accept in this step. About one step in 16 accepts a
/// puzzle with twice as many solutions as the current one.
fn tolerated(solutions: u64, rng: &mut Rng) -> u64 {
    const SIDES: NonZeroU32 = NonZeroU32::new(1024).unwrap();
    let best_of_four = (0..4).map(|_| rng.below(SIDES) + 1).fold(1, u32::max);
    solutions * u64::from(SIDES.get()) / u64::from(best_of_four)
}
