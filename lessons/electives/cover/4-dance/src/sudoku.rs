//! From pencil marks to links, and from covers back to grids.

use crate::{
    Budget, CandidateGrid, GaveUp, Grid, Links, SUDOKU_ITEMS, each_cover, grid_of, items_of,
    options_of,
};

/// Calls `found` with each solution that uses only candidates in `marks`, and stops after `limit`
/// solutions. Returns the number of solutions that it found.
///
/// The contents of `links` are replaced. Pass the same `Links` for many puzzles to reuse its memory.
///
/// # Errors
///
/// [`GaveUp`] if the budget runs out first.
pub fn each_grid(
    links: &mut Links,
    marks: &CandidateGrid,
    limit: u64,
    budget: &mut Budget,
    found: &mut dyn FnMut(Grid),
) -> Result<u64, GaveUp> {
    let options = options_of(marks);
    links.reset(SUDOKU_ITEMS);
    for &(cell, digit) in &options {
        links.add_option(&items_of(cell, digit));
    }
    each_cover(links, limit, budget, &mut |chosen| found(grid_of(&options, chosen)))
}
