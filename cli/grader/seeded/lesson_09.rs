use super::*;

// Checks: CandidateGrid::new

/// The marks of each cell are the digits that `candidates` returns for that cell.
#[test]
fn new_grids_get_the_right_pencil_marks() {
    for grid in samples::<Grid>("proper impossible") {
        ask!(CandidateGrid::new(&grid); grid);
    }
}

// Checks: CandidateGrid::to_grid

/// A cell with exactly one candidate gets that digit. Every other cell is blank.
#[test]
fn new_pencil_marks_become_the_right_grid() {
    for grid in samples::<Grid>("gentle impossible") {
        ask!(CandidateGrid::new(&grid).to_grid(); grid);
    }
}
