use super::*;

// Checks: candidates

/// A blank cell can take any digit that none of its peers holds. A filled cell can take only its
/// own digit.
#[test]
fn the_cells_of_new_grids_have_their_candidates() {
    for grid in samples::<Grid>("proper impossible") {
        for cell in Cell::all() {
            ask!(candidates(&grid, cell); grid, cell);
        }
    }
}
