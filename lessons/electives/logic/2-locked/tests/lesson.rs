//! Lesson logic-2: pointing and claiming.

use elective_logic_2::*;
use fixtures::{POINTING, lines, parse};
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

/// Rubs `digit` out of every cell of a unit but `places`.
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

/// Here r1c3 is {1,7}, r1c4 is {1,5,7} and r2c5 is {4,7}. Only marks that are on the sheet are
/// listed, by ascending cell and then by ascending digit, whatever the order of the cells given.
#[test]
fn a_removal_lists_the_marks_that_are_there_in_order() {
    assert_eq!(removed(&["r1c3", "r1c4", "r2c5"], "15"), "remove r1c3=1 r1c4=1 r1c4=5");
    assert_eq!(removed(&["r2c5", "r1c3"], "17"), "remove r1c3=1 r1c3=7 r2c5=7");
}

/// With nothing to rub out, the answer is `None` and not an empty list. A step that changes nothing
/// would be taken for ever.
#[test]
fn nothing_to_remove_is_no_effect() {
    assert_eq!(removed(&["r1c1", "r1c3"], "45"), "none", "r1c1 is in ink, and r1c3 is {{1,7}}");
}

// Checks: locked_step

/// From a box to a line is pointing, and from a line to a box is claiming. The places keep their
/// marks, and the rest of the crossing unit loses the digit.
#[test]
fn a_box_points_and_a_line_claims() {
    let sheet = Sheet::new(&parse(POINTING));
    assert_eq!(
        locked(&sheet, "1", "box 2", "row 1"),
        "pointing {1} at r1c4 r1c6 (box 2, row 1): remove r1c3=1"
    );
    assert_eq!(
        locked(&sheet, "1", "row 3", "box 3"),
        "claiming {1} at r3c7 r3c8 (row 3, box 3): remove r2c7=1"
    );
}

/// Every place must be in the crossing unit. Box 2 has 5s in r1c4 and r1c6, but also in r3c5.
#[test]
fn one_place_outside_spoils_it() {
    assert_eq!(locked(&Sheet::new(&parse(POINTING)), "5", "box 2", "row 3"), "none");
}

/// It takes two places or more. One place is a hidden single. With none, "all of them are in the
/// crossing unit" is true, and proves nothing.
#[test]
fn fewer_than_two_places_are_not_locked() {
    for places in ["r1c1", ""] {
        let mut sheet = Sheet::new(&Grid::EMPTY);
        confine(&mut sheet, "7", "box 1", places);
        assert_eq!(locked(&sheet, "7", "box 1", "row 1"), "none", "with places [{places}]");
    }
}

// Checks: find_locked

/// Every unit is tried as the home of every digit. Each step is listed once, and only if it removes
/// something.
#[test]
fn pointing_has_eight_locked_steps() {
    let found = sorted(find_locked(&Sheet::new(&parse(POINTING))));
    assert_snapshot!("locked_in_pointing", found);
}

/// Columns count as well as rows, and three places as well as two.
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
         remove r1c9=9 r2c9=9 r3c9=9 r4c9=9 r5c9=9 r6c9=9"
    );
    assert_eq!(
        found("column 9"),
        "claiming {9} at r7c9 r8c9 r9c9 (column 9, box 9): \
         remove r7c7=9 r7c8=9 r8c7=9 r8c8=9 r9c7=9 r9c8=9"
    );
}
