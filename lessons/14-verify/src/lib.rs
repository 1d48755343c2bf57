//! Checking an answer is far simpler than finding it, so a checker can vouch for any solver.

pub use lesson_13::*;

/// Checks that `solution` solves `puzzle`.
///
/// # Errors
///
/// The lowest cell that is blank or differs from its clue. If there is none, the first clash.
pub fn verify(puzzle: &Grid, solution: &Grid) -> Result<(), Flaw> {
    for cell in Cell::all() {
        match (puzzle[cell], solution[cell]) {
            (_, None) => return Err(Flaw::Blank(cell)),
            (Some(clue), Some(digit)) if clue != digit => return Err(Flaw::ClueChanged(cell)),
            _ => {}
        }
    }
    validate(solution).map_err(Flaw::Clash)
}

/// Why a grid is not a solution of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// This cell was left blank.
    #[error("{0} is blank")]
    Blank(Cell),
    /// This cell holds another digit than the puzzle gave it.
    #[error("the clue in {0} was changed")]
    ClueChanged(Cell),
    /// The grid breaks the rules.
    #[error(transparent)]
    Clash(Clash),
}
