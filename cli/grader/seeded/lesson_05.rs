use super::*;

// Checks: find_peers

/// Each cell has twenty peers, in ascending order.
#[test]
fn every_cell_has_its_peers() {
    for cell in Cell::all() {
        ask!(peers(cell).collect::<Vec<_>>(); cell);
    }
}
