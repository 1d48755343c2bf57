//! Turning the solutions of a diagonal puzzle into the command's answer.

use crate::{Answer, Budget, Grid, SolveError, diagonal_solutions, validate};

/// Returns the only solution of `puzzle` as a diagonal Sudoku, and spends at most `nodes` nodes.
///
/// It calls [`diagonal_solutions`], so that function must not call this one.
///
/// # Errors
///
/// Returns the reason if there is not exactly one solution, or if the budget runs out. Clues that
/// clash on a diagonal give `Unsolvable`, because a [`Clash`](crate::Clash) can name only a row, a
/// column or a box.
pub fn solve_diagonal(puzzle: &Grid, nodes: u64) -> Answer {
    validate(puzzle).map_err(SolveError::Invalid)?;
    match diagonal_solutions(puzzle, 2, &mut Budget::new(nodes))?[..] {
        [] => Err(SolveError::Unsolvable),
        [solution] => Ok(solution),
        _ => Err(SolveError::Multiple),
    }
}
