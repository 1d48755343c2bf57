//! Listing solutions in lexicographic order, with an engine that finds them in any order.
//!
//! Guessing cells in reading order would produce sorted solutions, but is far too slow on grids
//! with few clues. So we ask the engine for all the solutions in a subtree of the search. If there
//! are few, we sort them and report them. If there are too many, we set the first open cell to each
//! of its digits in turn, and treat each of those smaller subtrees in the same way.

use crate::{Budget, CandidateGrid, DigitSet, GaveUp, Grid, naked_singles, propagate};

/// The largest number of solutions that is held in memory for sorting. They take about 10 MB.
const MOST_HELD: u64 = 1 << 17;

/// An engine's `each_solution` method. Given candidates and a limit, it reports solutions in any
/// order.
type EachSolution<'a> =
    dyn FnMut(&CandidateGrid, u64, &mut Budget, &mut dyn FnMut(Grid)) -> Result<u64, GaveUp> + 'a;

pub(super) fn list(
    each_solution: &mut EachSolution,
    marks: &CandidateGrid,
    limit: u64,
    budget: &mut Budget,
    found: &mut dyn FnMut(Grid),
) -> Result<u64, GaveUp> {
    let mut listing = Listing { each_solution, budget, found, limit, listed: 0 };
    listing.subtree(*marks)?;
    Ok(listing.listed)
}

struct Listing<'a> {
    each_solution: &'a mut EachSolution<'a>,
    budget: &'a mut Budget,
    found: &'a mut dyn FnMut(Grid),
    limit: u64,
    listed: u64,
}

impl Listing<'_> {
    fn subtree(&mut self, mut marks: CandidateGrid) -> Result<(), GaveUp> {
        if self.listed == self.limit {
            return Ok(());
        }
        // If the subtree has more solutions than we ask for, the work of finding them is wasted.
        // Subtrees grow as the search backtracks, so the number of solutions listed so far is a
        // good guide to the size of the next subtree.
        let most = self.listed.saturating_mul(8).clamp(1, MOST_HELD).min(self.limit - self.listed);
        let mut held = Vec::new();
        let hold = &mut |grid| held.push(grid);
        if (self.each_solution)(&marks, most + 1, self.budget, hold)? <= most {
            held.sort_unstable();
            self.listed += held.len() as u64;
            held.into_iter().for_each(&mut self.found);
            return Ok(());
        }
        drop(held);

        // Fill the singles first, so that no search is spent on a cell with only one possible
        // digit.
        let singles = naked_singles(&marks);
        let consistent = propagate(&mut marks, singles, &mut Budget::new(0)).is_ok();
        let Some(cell) = marks.open_cells().next().filter(|_| consistent) else { return Ok(()) };
        for digit in marks[cell] {
            marks[cell] = DigitSet::only(digit);
            self.subtree(marks)?;
        }
        Ok(())
    }
}
