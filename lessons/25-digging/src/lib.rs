//! A puzzle is a full grid with every clue taken out that it can do without.

pub use lesson_24::*;

/// Visits all 81 cells in a shuffled order, and blanks each one unless that lets in a second
/// solution. From a full, valid grid, that makes a *minimal* puzzle: every clue is needed.
///
/// # Errors
///
/// [`GaveUp`] if the budget runs out first.
pub fn dig(solution: &Grid, rng: &mut Rng, budget: &mut Budget) -> Result<Grid, GaveUp> {
    let mut cells: Vec<Cell> = Cell::all().collect();
    shuffle(&mut cells, rng);
    let mut puzzle = *solution;
    // One pass is enough: a clue that is needed now is needed all the more once others are gone.
    for cell in cells {
        puzzle[cell] = None;
        if count_solutions(&puzzle, 2, budget)? != 1 {
            puzzle[cell] = solution[cell];
        }
    }
    Ok(puzzle)
}

/// Puzzle number `index`, from 0, of the batch for `seed`. One generator fills, and then digs.
///
/// # Errors
///
/// [`GaveUp`] if the budget runs out first.
pub fn generate(seed: u64, index: u64, budget: &mut Budget) -> Result<Grid, GaveUp> {
    let mut rng = Rng::new(seed, index);
    let solution = random_grid(&mut rng, budget)?;
    dig(&solution, &mut rng, budget)
}
