//! A cell left with one candidate must take it, which may leave its peers with one, and so on.

use std::collections::VecDeque;

pub use lesson_15::*;

/// A placement for each cell that has one candidate, ascending. Clues count too.
pub fn naked_singles(marks: &CandidateGrid) -> Vec<Placement> {
    Cell::all().filter_map(|cell| naked_single(marks, cell)).collect()
}

/// Makes the placements in `start`, and every naked single that follows, oldest first.
/// Each is noted in `budget` as it leaves the queue. None costs a node, since none is a choice.
///
/// # Errors
///
/// The first contradiction that [`assign`] meets.
pub fn cascade(
    marks: &mut CandidateGrid,
    start: Vec<Placement>,
    budget: &mut Budget,
) -> Result<(), Contradiction> {
    let mut queue = VecDeque::from(start);
    while let Some(placement) = queue.pop_front() {
        budget.note(placement);
        for peer in assign(marks, placement.cell, placement.digit)? {
            queue.extend(naked_single(marks, peer));
        }
    }
    Ok(())
}

/// The placement that `cell` is forced into, if it has one candidate.
fn naked_single(marks: &CandidateGrid, cell: Cell) -> Option<Placement> {
    let digit = marks[cell].sole()?;
    Some(Placement { cell, digit, reason: Reason::NakedSingle })
}
