//! One more rule: each of the two long diagonals holds every digit once. The design is yours.

mod proper;

pub use elective_program_3::*;
pub use proper::solve_diagonal;

/// Returns the solutions of `puzzle` as a diagonal Sudoku, in any order.
///
/// If there are more than `limit` solutions, it returns `limit` different ones. If two clues clash,
/// in a unit or on a diagonal, the list is empty. The search pays one node for the puzzle, and one
/// for each guess.
///
/// Do not call [`solve_diagonal`] here. It calls this function, so the calls would never end.
///
/// # Errors
///
/// Returns [`GaveUp`] if the budget runs out before the search has finished.
pub fn diagonal_solutions(
    puzzle: &Grid,
    limit: usize,
    budget: &mut Budget,
) -> Result<Vec<Grid>, GaveUp> {
    /// The digits that no other cell holds in the units and the diagonals of `cell`.
    fn allowed(grid: &Grid, cell: Cell) -> DigitSet {
        let mut others: Vec<Cell> = peers(cell).collect();
        if cell.row() == cell.column() {
            others.extend((0..9).filter_map(|row| Cell::at(row, row)));
        }
        // This is not an `else if`, because r5c5 is on both diagonals.
        if cell.row() + cell.column() == 8 {
            others.extend((0..9).filter_map(|row| Cell::at(row, 8 - row)));
        }
        let others = others.into_iter().filter(|&other| other != cell);
        DigitSet::ALL - others.filter_map(|other| grid[other]).collect()
    }

    /// Adds the solutions of the valid `grid` to `found`, until `found` holds `limit` grids.
    fn search(
        grid: &Grid,
        limit: usize,
        budget: &mut Budget,
        found: &mut Vec<Grid>,
    ) -> Result<(), GaveUp> {
        if found.len() == limit {
            return Ok(());
        }
        budget.spend(1)?;
        let blanks = Cell::all().filter(|&cell| grid[cell].is_none());
        let Some(cell) = blanks.min_by_key(|&cell| allowed(grid, cell).len()) else {
            found.push(*grid);
            return Ok(());
        };
        for digit in allowed(grid, cell) {
            let mut child = *grid;
            child[cell] = Some(digit);
            search(&child, limit, budget, found)?;
        }
        Ok(())
    }

    // The search checks only its own guesses, so the clues must be checked before it starts.
    let fits = |cell: Cell| match puzzle[cell] {
        Some(clue) => allowed(puzzle, cell).contains(clue),
        None => true,
    };
    let mut found = Vec::new();
    if Cell::all().all(fits) {
        search(puzzle, limit, budget, &mut found)?;
    }
    Ok(found)
}
