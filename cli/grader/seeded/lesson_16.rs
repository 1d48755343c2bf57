use super::*;

// Checks: naked_singles

/// They are the cells with one candidate, clues included, in ascending order.
#[test]
fn new_grids_have_their_naked_singles() {
    for grid in samples::<Grid>("gentle") {
        ask!(naked_singles(&CandidateGrid::new(&grid)); grid);
    }
}

// Checks: cascade

/// Placements are noted as they leave the queue, first come first served.
#[test]
fn new_grids_cascade() {
    for grid in samples::<Grid>("gentle proper impossible") {
        let (marks, budget) = (&mut CandidateGrid::new(&grid), &mut Budget::with_notes(0));
        let start = naked_singles(marks);
        ask!(cascade(marks, start, budget).ok().map(|()| (marks.to_grid(), budget.notes())); grid);
    }
}
