//! One more rule: each of the two long diagonals holds every digit once. The design is yours.

mod proper;

pub use elective_program_3::*;
pub use proper::solve_diagonal;

/// The solutions of `puzzle` as a diagonal Sudoku, in any order: all of them, or `limit` different
/// ones if there are more. If its clues clash, in a unit or on a diagonal, it has none.
///
/// Each position that the search visits costs a node, the puzzle itself included.
///
/// # Errors
///
/// [`GaveUp`] if the budget runs out first.
pub fn diagonal_solutions(
    puzzle: &Grid,
    limit: usize,
    budget: &mut Budget,
) -> Result<Vec<Grid>, GaveUp> {
    /// The digits that no other cell holds in the units and the diagonals of `cell`.
    fn allowed(grid: &Grid, cell: Cell) -> DigitSet {
        let mut others = Vec::from_iter(peers(cell));
        if cell.row() == cell.column() {
            others.extend((0..9).filter_map(|row| Cell::at(row, row)));
        }
        // No `else`: r5c5 is on both.
        if cell.row() + cell.column() == 8 {
            others.extend((0..9).filter_map(|row| Cell::at(row, 8 - row)));
        }
        let others = others.into_iter().filter(|&other| other != cell);
        DigitSet::ALL - others.filter_map(|other| grid[other]).collect()
    }

    /// Adds the solutions below the valid position `grid` to `found`, until that holds `limit`.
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

    // `allowed` keeps each guess within the rules, but nothing else looks at the clues.
    let fits = |cell| puzzle[cell].is_none_or(|clue| allowed(puzzle, cell).contains(clue));
    let mut found = Vec::new();
    if Cell::all().all(fits) {
        search(puzzle, limit, budget, &mut found)?;
    }
    Ok(found)
}
