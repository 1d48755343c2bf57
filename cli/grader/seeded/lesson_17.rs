use super::*;

// Checks: digits_with_one_place

/// Decided cells count as places too.
#[test]
fn new_units_have_their_lone_digits() {
    for grid in samples::<Grid>("proper") {
        for unit in Unit::all() {
            ask!(digits_with_one_place(&CandidateGrid::new(&grid), unit); grid, unit);
        }
    }
}

// Checks: hidden_single

/// It is the first in an open cell: by unit, and then by digit.
#[test]
fn new_grids_have_their_hidden_single() {
    for grid in samples::<Grid>("proper gentle stalled") {
        ask!(hidden_single(&CandidateGrid::new(&grid)); grid);
    }
}
