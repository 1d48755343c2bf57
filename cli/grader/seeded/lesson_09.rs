use super::*;

// Checks: CandidateGrid::new

/// Each cell has its candidates.
#[test]
fn new_grids_have_their_marks() {
    for grid in samples::<Grid>("proper impossible") {
        ask!(CandidateGrid::new(&grid); grid);
    }
}

// Checks: CandidateGrid::to_grid

/// A cell with one candidate gets its digit, and any other is blank.
#[test]
fn new_marks_give_their_grid() {
    for grid in samples::<Grid>("gentle impossible") {
        ask!(CandidateGrid::new(&grid).to_grid(); grid);
    }
}
