//! Lesson logic-3: pairs and triples.

use elective_logic_3::*;
use fixtures::{SETS, lines, parse};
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

/// A sheet on which these cells have these marks, and every other cell has all nine marks.
fn sheet_with(cells: &[(&str, &str)]) -> Sheet {
    let mut sheet = Sheet::new(&Grid::EMPTY);
    for (cell, digits) in cells {
        sheet.pencil[parse(cell)] = set(digits);
    }
    sheet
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

/// The steps without their effects.
fn patterns(steps: Vec<Step>) -> String {
    lines(sorted(steps).lines().filter_map(|line| line.split(':').next()))
}

#[test]
fn each_choice_comes_once_and_keeps_the_order() {
    assert_eq!(choices(&[1, 2, 3], 2), [[1, 2], [1, 3], [2, 3]], "two of three");
    assert_eq!(choices(&[0; 9], 3).len(), 84, "three of nine");
    assert_eq!(choices(&[1, 2], 3).len(), 0, "three of two");
}

// Checks: find_naked_sets

/// Count the different digits that the cells have in total. A cell does not need to have all three.
/// Here r1c1 is {1,2}, r1c4 is {2,3} and r1c7 is {1,3}.
#[test]
fn three_different_pairs_of_marks_can_make_a_naked_triple() {
    let sheet = sheet_with(&[("r1c1", "12"), ("r1c4", "23"), ("r1c7", "13")]);
    assert_eq!(
        patterns(find_naked_sets(&sheet, 3)),
        "naked triple {1,2,3} at r1c1 r1c4 r1c7 (row 1)"
    );
}

/// Each cell of a set has two marks or more. Here r1c1 is {1} and r1c4 is {1,2}, so r1c1 is a naked
/// single instead.
#[test]
fn a_single_is_no_part_of_a_naked_pair() {
    let sheet = sheet_with(&[("r1c1", "1"), ("r1c4", "12")]);
    assert_eq!(patterns(find_naked_sets(&sheet, 2)), "");
}

/// The set's own cells keep their marks, and the other cells of the unit lose the set's digits. If
/// two cells share two units, each unit can give a step.
#[test]
fn the_puzzle_sets_has_three_naked_pairs_and_a_naked_triple() {
    let sheet = Sheet::new(&parse(SETS));
    let found = sorted([find_naked_sets(&sheet, 2), find_naked_sets(&sheet, 3)].concat());
    assert_snapshot!("naked_in_sets", found);
}

/// Only the set's own cells need two marks. Every other cell of the unit loses the digits, even a
/// cell that has only one mark. Here r1c1 and r1c4 are {1,2}, r1c7 is {1}, and the rest of row 1
/// has no 1 or 2.
#[test]
fn a_naked_pair_removes_from_a_cell_with_one_mark_too() {
    let mut sheet = sheet_with(&[("r1c1", "12"), ("r1c4", "12"), ("r1c7", "1")]);
    confine(&mut sheet, "1", "row 1", "r1c1 r1c4 r1c7");
    confine(&mut sheet, "2", "row 1", "r1c1 r1c4");
    assert_eq!(
        sorted(find_naked_sets(&sheet, 2)),
        "naked pair {1,2} at r1c1 r1c4 (row 1): remove r1c7=1"
    );
}

/// The size can be more than three. Here four cells of column 9 are {1,2}, {2,3}, {3,9} and
/// {1,2,3,9}.
#[test]
fn four_cells_can_make_a_naked_set() {
    let sheet = sheet_with(&[("r1c9", "12"), ("r4c9", "23"), ("r7c9", "39"), ("r9c9", "1239")]);
    assert_eq!(
        patterns(find_naked_sets(&sheet, 4)),
        "naked set of 4 {1,2,3,9} at r1c9 r4c9 r7c9 r9c9 (column 9)"
    );
}

// Checks: find_hidden_sets

/// Count the cells that have any of the digits. A cell does not need to have all three. Here each
/// of the digits 1, 2 and 3 has two of the places r1c1, r1c4 and r1c7 in row 1.
#[test]
fn three_different_pairs_of_places_can_make_a_hidden_triple() {
    let mut sheet = sheet_with(&[]);
    for (digit, places) in [("1", "r1c1 r1c4"), ("2", "r1c4 r1c7"), ("3", "r1c1 r1c7")] {
        confine(&mut sheet, digit, "row 1", places);
    }
    assert_eq!(
        patterns(find_hidden_sets(&sheet, 3)),
        "hidden triple {1,2,3} at r1c1 r1c4 r1c7 (row 1)"
    );
}

/// Each digit of a set has two places or more. Here the 1 has only r1c1 in row 1, so it is a hidden
/// single instead.
#[test]
fn a_single_is_no_part_of_a_hidden_pair() {
    let mut sheet = sheet_with(&[]);
    confine(&mut sheet, "1", "row 1", "r1c1");
    confine(&mut sheet, "2", "row 1", "r1c1 r1c4");
    assert_eq!(patterns(find_hidden_sets(&sheet, 2)), "");
}

/// A hidden set removes marks from its own cells: they lose every digit that is not in the set. A
/// set with nothing to remove is not a step.
#[test]
fn the_puzzle_sets_has_three_hidden_pairs_and_a_hidden_triple() {
    let sheet = Sheet::new(&parse(SETS));
    let found = sorted([find_hidden_sets(&sheet, 2), find_hidden_sets(&sheet, 3)].concat());
    assert_snapshot!("hidden_in_sets", found);
}

/// Only the set's own digits need two places. The cells lose every other digit, even a digit that
/// has only one place. Here r1c1 is {1,2,3} and r1c4 is {1,2}, and the rest of row 1 has no 1, 2 or
/// 3.
#[test]
fn a_hidden_pair_removes_a_digit_with_one_place_too() {
    let mut sheet = sheet_with(&[("r1c1", "123"), ("r1c4", "12")]);
    for digit in ["1", "2", "3"] {
        confine(&mut sheet, digit, "row 1", "r1c1 r1c4");
    }
    assert_eq!(
        sorted(find_hidden_sets(&sheet, 2)),
        "hidden pair {1,2} at r1c1 r1c4 (row 1): remove r1c1=3"
    );
}

/// The size can be more than three. Here the digits 1, 2, 3 and 9 have the same four places in
/// column 9.
#[test]
fn four_digits_can_make_a_hidden_set() {
    let mut sheet = sheet_with(&[]);
    for digit in ["1", "2", "3", "9"] {
        confine(&mut sheet, digit, "column 9", "r1c9 r4c9 r7c9 r9c9");
    }
    assert_eq!(
        patterns(find_hidden_sets(&sheet, 4)),
        "hidden set of 4 {1,2,3,9} at r1c9 r4c9 r7c9 r9c9 (column 9)"
    );
}
