//! From the solutions of a diagonal puzzle to the command's answer.

use crate::{Answer, Budget, Grid, SolveError, diagonal_solutions, validate};

/// The one solution of `puzzle` as a diagonal Sudoku, for at most `nodes`.
///
/// # Errors
///
/// The reason, if there is not exactly one solution or the budget runs out. A
/// [`Clash`](crate::Clash) can name only the 27 units, so one on a diagonal is `Unsolvable`.
pub fn solve_diagonal(puzzle: &Grid, nodes: u64) -> Answer {
    validate(puzzle).map_err(SolveError::Invalid)?;
    match diagonal_solutions(puzzle, 2, &mut Budget::new(nodes))?[..] {
        [] => Err(SolveError::Unsolvable),
        [solution] => Ok(solution),
        _ => Err(SolveError::Multiple),
    }
}
