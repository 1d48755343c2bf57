use super::*;

// Checks: Boxed::fmt

/// Every grid is drawn in 13 lines, with no newline after the last line.
#[test]
fn new_grids_are_drawn() {
    for grid in samples::<Grid>("proper full") {
        ask!(Picture(Boxed(&grid)); grid);
    }
}
