use super::*;

// Checks: validate

/// The clash is the lowest cell that repeats a digit, trying its row, column and box.
#[test]
fn new_grids_are_validated() {
    for grid in samples::<Grid>("full proper impossible clashing") {
        ask!(validate(&grid); grid);
    }
}
