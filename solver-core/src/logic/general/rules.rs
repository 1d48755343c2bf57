//! Steps that come from lines, dots and other clues.

use super::board::Board;
use crate::boards::Model;
use crate::logic::{Step, Technique};

/// Removes the candidates that one constraint rules out.
pub fn find(model: &Model, board: &Board) -> Option<Step> {
    model.constraints.iter().find_map(|constraint| {
        let kept = constraint.cells.iter().zip(constraint.supported(&board.marks));
        let effect = board.removal(kept.map(|(&cell, kept)| (cell, !kept)))?;
        let pattern = board.group(&constraint.cells, u32::MAX, Some(constraint.area));
        Some(board.step(Technique::Rule, pattern, effect))
    })
}
