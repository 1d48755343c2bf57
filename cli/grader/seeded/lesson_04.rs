use super::*;

// Checks: units

/// They are its row, its column and its box.
#[test]
fn every_cell_has_its_units() {
    for cell in Cell::all() {
        ask!(units(cell); cell);
    }
}

// Checks: find_cells

/// They are nine, in ascending order.
#[test]
fn every_unit_has_its_cells() {
    for unit in Unit::all() {
        ask!(Vec::from_iter(unit.cells()); unit);
    }
}
