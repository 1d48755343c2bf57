//! Lesson 20's search, on bitboards. The rest of the track uses it too.

use elective_speed_1::{Budget, Cell, GaveUp, Grid};

use crate::{Bitboards, cell_bit, cells_in, from_bitboards, settle_bitboards, tally, to_bitboards};

/// The open cell with the fewest candidates, or `None` if no cell is open. Of several such cells,
/// it picks the one with the lowest index.
pub fn cell_to_guess(boards: &Bitboards) -> Option<Cell> {
    let [_, two, three] = tally(boards);
    let count = |&cell: &Cell| boards.iter().filter(|&places| places & cell_bit(cell) != 0).count();
    // Nearly always some cell has exactly two, and then there is no need to count.
    cells_in(two & !three).next().or_else(|| cells_in(three).min_by_key(count))
}

/// One copy of `boards` for each candidate of `cell`, starting with the lowest digit. In each copy,
/// `cell` has only that candidate.
pub fn guesses(boards: Bitboards, cell: Cell) -> impl DoubleEndedIterator<Item = Bitboards> {
    let bit = cell_bit(cell);
    (0..9).filter(move |&digit| boards[digit] & bit != 0).map(move |digit| {
        let mut guess = boards.map(|places| places & !bit);
        guess[digit] = boards[digit];
        guess
    })
}

/// The first solution that `boards` allow. At each position, the search spends one node, calls
/// `settle`, and guesses in the cell that `choose` picks.
///
/// # Errors
///
/// [`GaveUp`] if the budget runs out first.
pub fn solve_with(
    settle: fn(Bitboards) -> Option<Bitboards>,
    choose: fn(&Bitboards) -> Option<Cell>,
    boards: Bitboards,
    budget: &mut Budget,
) -> Result<Option<Grid>, GaveUp> {
    budget.spend(1)?;
    let Some(boards) = settle(boards) else {
        return Ok(None);
    };
    let Some(cell) = choose(&boards) else {
        return Ok(Some(from_bitboards(&boards)));
    };
    for guess in guesses(boards, cell) {
        if let Some(solution) = solve_with(settle, choose, guess, budget)? {
            return Ok(Some(solution));
        }
    }
    Ok(None)
}

/// Lesson 20's search on bitboards. It visits exactly the same nodes.
///
/// # Errors
///
/// [`GaveUp`] if the budget runs out first.
pub fn solve_bitboards(puzzle: &Grid, budget: &mut Budget) -> Result<Option<Grid>, GaveUp> {
    solve_with(settle_bitboards, cell_to_guess, to_bitboards(puzzle), budget)
}
