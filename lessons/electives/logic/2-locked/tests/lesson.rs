//! Lesson logic-2: pointing and claiming.

use elective_logic_2::*;
use fixtures::{MEDIUM, POINTING, lines, parse};
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// The steps as sorted lines, since they may be found in any order.
fn sorted(steps: Vec<Step>) -> String {
    let mut texts: Vec<String> = steps.iter().map(Step::to_string).collect();
    texts.sort();
    lines(texts)
}

fn set(digits: &str) -> DigitSet {
    digits.chars().filter_map(Digit::from_char).collect()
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

fn removed(cells: &[&str], digits: &str) -> String {
    let cells: Vec<Cell> = cells.iter().map(|cell| parse(cell)).collect();
    let effect = removal(&Sheet::new(&parse(POINTING)), &cells, set(digits));
    effect.map_or("none".to_string(), |effect| effect.to_string())
}

fn locked(sheet: &Sheet, digit: &str, home: &str, crossing: &str) -> String {
    let step = locked_step(sheet, parse(digit), unit(home), unit(crossing));
    step.map_or("none".to_string(), |step| step.to_string())
}

// Checks: removal

/// In POINTING, r1c3 is {1,7}, r1c4 is {1,5,7} and r2c5 is {4,7}. Only marks that are on the sheet
/// are listed. They are sorted by cell and then by digit, whatever the order of the cells given.
#[test]
fn a_removal_lists_the_marks_that_are_there_in_order() {
    assert_eq!(
        removed(&["r1c3", "r1c4", "r2c5"], "15"),
        "remove r1c3=1 r1c4=1 r1c4=5",
        "removing 1 and 5 from r1c3, r1c4 and r2c5"
    );
    assert_eq!(
        removed(&["r2c5", "r1c3"], "17"),
        "remove r1c3=1 r1c3=7 r2c5=7",
        "removing 1 and 7 from r2c5 and r1c3"
    );
}

/// If there is nothing to remove, the answer is `None` and not an empty list. A solver would repeat
/// a step that changes nothing, and never end.
#[test]
fn nothing_to_remove_is_no_effect() {
    assert_eq!(removed(&["r1c1", "r1c3"], "45"), "none", "r1c1 is in ink, and r1c3 is {{1,7}}");
}

/// A cell with one mark is still blank, and its mark can be removed like any other. In MEDIUM, r7c3
/// has only the mark 6.
#[test]
fn a_removal_lists_the_only_mark_of_a_cell_too() {
    let effect = removal(&Sheet::new(&parse(MEDIUM)), &[parse("r7c3")], set("6"));
    assert_eq!(effect.map(|effect| effect.to_string()).as_deref(), Some("remove r7c3=6"));
}

// Checks: locked_step

/// The technique is pointing if the home is a box, and claiming if the home is a line. The places
/// keep their marks, and the other cells of the crossing unit lose the digit.
#[test]
fn a_box_points_and_a_line_claims() {
    let sheet = Sheet::new(&parse(POINTING));
    assert_eq!(
        locked(&sheet, "1", "box 2", "row 1"),
        "pointing {1} at r1c4 r1c6 (box 2, row 1): remove r1c3=1",
        "the 1 of POINTING, with box 2 as the home"
    );
    assert_eq!(
        locked(&sheet, "1", "row 3", "box 3"),
        "claiming {1} at r3c7 r3c8 (row 3, box 3): remove r2c7=1",
        "the 1 of POINTING, with row 3 as the home"
    );
}

/// Every place must be in the crossing unit. In POINTING, box 2 has a 5 in r3c5, but it also has 5s
/// in r1c4 and r1c6, which are not in row 3.
#[test]
fn a_place_outside_the_crossing_unit_means_no_step() {
    let sheet = Sheet::new(&parse(POINTING));
    assert_eq!(locked(&sheet, "5", "box 2", "row 3"), "none", "the 5, from box 2 to row 3");
}

/// The digit needs two places or more. A digit with one place is a hidden single. If the digit has
/// no places, then `all` returns true, but that proves nothing.
#[test]
fn fewer_than_two_places_are_not_locked() {
    for places in ["r1c1", ""] {
        let mut sheet = Sheet::new(&Grid::EMPTY);
        confine(&mut sheet, "7", "box 1", places);
        assert_eq!(
            locked(&sheet, "7", "box 1", "row 1"),
            "none",
            "the places of 7 in box 1 are [{places}]"
        );
    }
}

/// A step must remove at least one mark. In POINTING, the 1s of box 1 are both in column 3, but
/// that column has no other 1.
#[test]
fn locked_places_with_nothing_to_remove_are_no_step() {
    assert_eq!(locked(&Sheet::new(&parse(POINTING)), "1", "box 1", "column 3"), "none");
}

// Checks: find_locked

/// Any unit can be the home, for any digit. List each step once, and only if it removes something.
#[test]
fn pointing_has_eight_locked_steps() {
    let found = sorted(find_locked(&Sheet::new(&parse(POINTING))));
    assert_snapshot!("locked_in_pointing", found);
}

/// The line can be a column as well as a row, and the digit can have three places as well as two.
#[test]
fn three_places_can_be_locked_in_a_column() {
    let found = |home| {
        let mut sheet = Sheet::new(&Grid::EMPTY);
        confine(&mut sheet, "9", home, "r7c9 r8c9 r9c9");
        sorted(find_locked(&sheet))
    };
    assert_eq!(
        found("box 9"),
        "pointing {9} at r7c9 r8c9 r9c9 (box 9, column 9): \
         remove r1c9=9 r2c9=9 r3c9=9 r4c9=9 r5c9=9 r6c9=9",
        "the 9 has only r7c9, r8c9 and r9c9 in box 9"
    );
    assert_eq!(
        found("column 9"),
        "claiming {9} at r7c9 r8c9 r9c9 (column 9, box 9): \
         remove r7c7=9 r7c8=9 r8c7=9 r8c8=9 r9c7=9 r9c8=9",
        "the 9 has only r7c9, r8c9 and r9c9 in column 9"
    );
}
