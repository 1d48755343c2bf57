//! Lesson 4: the 27 units.

use fixtures::{lines, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_04::*;
use pretty_assertions::assert_eq;

// Checks: units

/// The row comes first, then the column, then the box. Positions count from 0, and the printing
/// adds 1. The centre box has a whole row of three boxes above it.
#[test]
fn r5c6_lies_in_row_5_column_6_and_box_5() {
    assert_eq!(format!("{:?}", units(parse("r5c6"))), "[row 5, column 6, box 5]");
}

/// Boxes are counted across first and then down, as cells are.
#[test]
fn the_top_right_box_is_the_third_and_not_the_seventh() {
    let [_, _, unit] = units(parse("r1c9"));
    assert_eq!(unit.to_string(), "box 3", "the box of r1c9");
    assert_eq!(unit.kind(), UnitKind::Box, "the kind of that unit");
}

/// Each cell here shows the number of its box. The boxes form a small 3 by 3 board of their own.
#[test]
fn boxes_are_counted_left_to_right_then_down() {
    let mut map = Grid::EMPTY;
    for cell in Cell::all() {
        let [_, _, unit] = units(cell);
        map[cell] = Digit::all().nth(unit.position());
    }
    assert_snapshot!("box_of_each_cell", Boxed(&map));
}

// Checks: find_cells

/// Each unit has nine cells, in reading order, in a box too. `unit.cells()` waits for `find_cells`,
/// so `find_cells` cannot call it.
#[test]
fn each_unit_lists_its_nine_cells_ascending() {
    let describe =
        |unit: Unit| format!("{:8} {:?}", unit.to_string(), unit.cells().collect::<Vec<_>>());
    assert_snapshot!("all_27_units", lines(Unit::all().map(describe)));
}

// Checks: what is given

#[test]
fn units_are_indexed_from_0_to_26() {
    let indexes: Vec<usize> = Unit::all().map(Unit::index).collect();
    assert_eq!(indexes, (0..27).collect::<Vec<_>>());
}
