use super::*;

// Checks: find_peers

/// They are twenty, in ascending order.
#[test]
fn every_cell_has_its_peers() {
    for cell in Cell::all() {
        ask!(Vec::from_iter(peers(cell)); cell);
    }
}
