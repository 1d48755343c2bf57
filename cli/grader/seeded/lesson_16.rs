use super::*;

// Checks: naked_singles

/// The result lists every cell that has one candidate, including the clues, in ascending order.
#[test]
fn the_naked_singles_of_new_grids_are_found() {
    for grid in samples::<Grid>("gentle") {
        ask!(naked_singles(&CandidateGrid::new(&grid)); grid);
    }
}

// Checks: cascade

/// Placements are made in the order in which they joined the queue. Each one is noted when it
/// leaves the queue.
#[test]
fn new_grids_cascade() {
    for grid in samples::<Grid>("gentle proper impossible") {
        let (marks, budget) = (&mut CandidateGrid::new(&grid), &mut Budget::with_notes(0));
        let start = naked_singles(marks);
        ask!(cascade(marks, start, budget).ok().map(|()| (marks.to_grid(), budget.notes())); grid);
    }
}
