//! Lesson logic-4: X-Wing.

use elective_logic_4::*;
use fixtures::{X_WING, lines, parse};
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// The steps as sorted lines, since they may be found in any order.
fn sorted(steps: Vec<Step>) -> String {
    let mut texts: Vec<String> = steps.iter().map(Step::to_string).collect();
    texts.sort();
    lines(texts)
}

fn unit(name: &str) -> Unit {
    Unit::all().find(|unit| unit.to_string() == name).expect("a unit has that name")
}

/// Removes `digit` from every cell of the unit called `name`, except from the cells in `places`.
fn confine(sheet: &mut Sheet, digit: &str, name: &str, places: &str) {
    for cell in unit(name).cells().filter(|cell| !places.contains(&cell.to_string())) {
        sheet.pencil[cell] = sheet.pencil[cell].without(parse(digit));
    }
}

fn fish(digit: &str, base: &[&str]) -> String {
    let base: Vec<Unit> = base.iter().map(|name| unit(name)).collect();
    let step = fish_step(&Sheet::new(&parse(X_WING)), parse(digit), &base);
    step.map_or("none".to_string(), |step| step.to_string())
}

// Checks: fish_step

/// The cover has each crossing line once. The corners keep their marks, and the other cells of the
/// cover lose the digit.
#[test]
fn two_rows_are_covered_by_two_columns() {
    assert_eq!(
        fish("3", &["row 1", "row 5"]),
        "X-Wing {3} at r1c5 r1c6 r5c5 r5c6 (row 1, row 5, column 5, column 6): remove r2c6=3"
    );
}

/// A base of columns is covered by rows. The cells are still listed in ascending order, which is
/// row by row. In the list of units, the base comes first.
#[test]
fn two_columns_are_covered_by_two_rows() {
    assert_eq!(
        fish("3", &["column 3", "column 8"]),
        "X-Wing {3} at r2c3 r2c8 r3c3 r3c8 (column 3, column 8, row 2, row 3): remove r2c6=3"
    );
}

/// The cover must have as many lines as the base. In X_WING, the 2s of columns 2 and 7 are on rows
/// 5, 6 and 8, which is one row too many.
#[test]
fn three_lines_do_not_cover_two() {
    assert_eq!(fish("2", &["column 2", "column 7"]), "none");
}

// Checks: find_fish

/// Both rows and columns are tried as the base, for every digit. A base never has a box, and never
/// mixes rows with columns.
#[test]
fn the_puzzle_x_wing_has_three_x_wings() {
    let found = sorted(find_fish(&Sheet::new(&parse(X_WING)), 2));
    assert_snapshot!("x_wings", found);
}

/// A line of a Swordfish may have two places or three. The cover is listed in ascending order.
#[test]
fn the_puzzle_x_wing_has_two_swordfish() {
    let found = sorted(find_fish(&Sheet::new(&parse(X_WING)), 3));
    assert_snapshot!("swordfish", found);
}

/// Each line of the base has two places or more. Here the 7 has only r1c1 in row 1, so it is a
/// hidden single instead.
#[test]
fn a_single_is_no_part_of_a_fish() {
    let mut sheet = Sheet::new(&Grid::EMPTY);
    confine(&mut sheet, "7", "row 1", "r1c1");
    confine(&mut sheet, "7", "row 5", "r5c1 r5c5");
    assert_eq!(sorted(find_fish(&sheet, 2)), "");
}

/// The size can be more than three. Here the 9s of rows 1, 4, 7 and 9 are all in columns 1, 4, 7
/// and 9.
#[test]
fn four_rows_can_make_a_fish() {
    let mut sheet = Sheet::new(&Grid::EMPTY);
    for row in [1, 4, 7, 9] {
        let places = format!("r{row}c1 r{row}c4 r{row}c7 r{row}c9");
        confine(&mut sheet, "9", &format!("row {row}"), &places);
    }
    let found = lines(find_fish(&sheet, 4).iter().map(|step| format!("{:?}", step.units)));
    assert_eq!(
        found, "[row 1, row 4, row 7, row 9, column 1, column 4, column 7, column 9]",
        "the units of each step"
    );
}
