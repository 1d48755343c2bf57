use super::*;

// Checks: validate

/// The error reports the first cell that repeats a digit. Check that cell's row first, then its
/// column, and then its box.
#[test]
fn new_grids_are_validated() {
    for grid in samples::<Grid>("full proper impossible clashing") {
        ask!(validate(&grid); grid);
    }
}
