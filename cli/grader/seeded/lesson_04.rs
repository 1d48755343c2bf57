use super::*;

// Checks: units

/// The units of a cell are its row, its column and its box, in that order.
#[test]
fn every_cell_has_its_units() {
    for cell in Cell::all() {
        ask!(units(cell); cell);
    }
}

// Checks: find_cells

/// Each unit has nine cells, in ascending order.
#[test]
fn every_unit_has_its_cells() {
    for unit in Unit::all() {
        ask!(unit.cells().collect::<Vec<_>>(); unit);
    }
}
