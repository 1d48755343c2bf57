use super::*;

// Checks: candidates

/// A blank can take what no peer holds, and a filled cell only its own digit.
#[test]
fn the_cells_of_new_grids_have_their_candidates() {
    for grid in samples::<Grid>("proper impossible") {
        for cell in Cell::all() {
            ask!(candidates(&grid, cell); grid, cell);
        }
    }
}
