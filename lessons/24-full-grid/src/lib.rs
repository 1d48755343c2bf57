//! Backtracking on the empty grid always finds the same answer, unless its guesses are shuffled.

pub use lesson_23::*;

/// A full, valid grid, chosen by `rng`. Nodes are counted as in [`backtrack`].
///
/// # Errors
///
/// [`GaveUp`] if the budget runs out first.
pub fn random_grid(rng: &mut Rng, budget: &mut Budget) -> Result<Grid, GaveUp> {
    budget.spend(1)?;
    Ok(fill(&Grid::EMPTY, rng, budget)?.expect("the empty grid has solutions"))
}

/// Completes `grid` from its first blank on, trying each cell's candidates in a shuffled order.
///
/// Backtracking does not rewind `rng`: numbers drawn on a failed branch stay drawn.
fn fill(grid: &Grid, rng: &mut Rng, budget: &mut Budget) -> Result<Option<Grid>, GaveUp> {
    let Some(cell) = first_blank(grid) else {
        return Ok(Some(*grid));
    };
    let mut digits: Vec<Digit> = candidates(grid, cell).into_iter().collect();
    shuffle(&mut digits, rng);
    for digit in digits {
        let child = try_digit(grid, cell, digit, budget)?;
        if let Some(full) = fill(&child, rng, budget)? {
            return Ok(Some(full));
        }
    }
    Ok(None)
}
