use super::*;

// Checks: digits_with_one_place

/// A cell counts as a place for a digit even if that cell is already decided.
#[test]
fn the_digits_with_one_place_in_new_units_are_found() {
    for grid in samples::<Grid>("proper") {
        for unit in Unit::all() {
            ask!(digits_with_one_place(&CandidateGrid::new(&grid), unit); grid, unit);
        }
    }
}

// Checks: hidden_single

/// The answer is the first hidden single in an open cell. Try the units in order, and the digits of
/// each unit in ascending order.
#[test]
fn the_first_hidden_single_of_new_grids_is_found() {
    for grid in samples::<Grid>("proper gentle stalled") {
        ask!(hidden_single(&CandidateGrid::new(&grid)); grid);
    }
}
