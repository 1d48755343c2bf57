//! Keep the pencil marks up to date, and there is no need to work them out again at every node.

mod contradiction;

pub use contradiction::Contradiction;
pub use lesson_14::*;

/// Removes `digit` from `cell`, and says whether it was there.
///
/// # Errors
///
/// [`Contradiction::NoDigit`] if it was the cell's last candidate.
pub fn eliminate(
    marks: &mut CandidateGrid,
    cell: Cell,
    digit: Digit,
) -> Result<bool, Contradiction> {
    if !marks[cell].contains(digit) {
        return Ok(false);
    }
    marks[cell] = marks[cell].without(digit);
    if marks[cell].is_empty() { Err(Contradiction::NoDigit(cell)) } else { Ok(true) }
}

/// Makes `digit` the only candidate of `cell`, and eliminates it from the peers. That is one
/// step, and no more: it returns the peers that lost the digit, ascending, for others to follow up.
///
/// # Errors
///
/// [`Contradiction::NotACandidate`] if the cell cannot take the digit, and nothing changes.
/// [`Contradiction::NoDigit`] if a peer loses its last candidate, and the marks are spoiled.
pub fn assign(
    marks: &mut CandidateGrid,
    cell: Cell,
    digit: Digit,
) -> Result<Vec<Cell>, Contradiction> {
    if !marks[cell].contains(digit) {
        return Err(Contradiction::NotACandidate(cell, digit));
    }
    marks[cell] = DigitSet::only(digit);
    let mut reduced = Vec::new();
    for peer in peers(cell) {
        if eliminate(marks, peer, digit)? {
            reduced.push(peer);
        }
    }
    Ok(reduced)
}
