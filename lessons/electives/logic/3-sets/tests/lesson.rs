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

/// A sheet with every mark in every cell but these.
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

/// Rubs `digit` out of every cell of a unit but `places`.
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
    assert_eq!(choices(&[1, 2, 3], 2), [[1, 2], [1, 3], [2, 3]]);
    assert_eq!(choices(&[0; 9], 3).len(), 84);
    assert_eq!(choices(&[1, 2], 3).len(), 0);
}

// Checks: find_naked_sets

/// Count the digits that the cells have between them. No cell need have all three.
#[test]
fn three_different_pairs_of_marks_can_make_a_naked_triple() {
    let sheet = sheet_with(&[("r1c1", "12"), ("r1c4", "23"), ("r1c7", "13")]);
    assert_eq!(
        patterns(find_naked_sets(&sheet, 3)),
        "naked triple {1,2,3} at r1c1 r1c4 r1c7 (row 1)"
    );
}

/// Each cell of a set has two marks or more. A cell with one is a naked single.
#[test]
fn a_single_is_no_part_of_a_naked_pair() {
    let sheet = sheet_with(&[("r1c1", "1"), ("r1c4", "12")]);
    assert_eq!(patterns(find_naked_sets(&sheet, 2)), "");
}

/// The set's own cells keep their marks, and the rest of the unit loses its digits. Two cells that
/// share two units give a step for each.
#[test]
fn sets_has_three_naked_pairs_and_a_naked_triple() {
    let sheet = Sheet::new(&parse(SETS));
    let found = sorted([find_naked_sets(&sheet, 2), find_naked_sets(&sheet, 3)].concat());
    assert_snapshot!("naked_in_sets", found);
}

// Checks: find_hidden_sets

/// Count the cells that have any of the digits. No cell need have all three.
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

/// Each digit of a set has two places or more. A digit with one is a hidden single.
#[test]
fn a_single_is_no_part_of_a_hidden_pair() {
    let mut sheet = sheet_with(&[]);
    confine(&mut sheet, "1", "row 1", "r1c1");
    confine(&mut sheet, "2", "row 1", "r1c1 r1c4");
    assert_eq!(patterns(find_hidden_sets(&sheet, 2)), "");
}

/// A hidden set cleans its own cells: they lose every digit that is not in the set. A set with
/// nothing to remove is no step.
#[test]
fn sets_has_three_hidden_pairs_and_a_hidden_triple() {
    let sheet = Sheet::new(&parse(SETS));
    let found = sorted([find_hidden_sets(&sheet, 2), find_hidden_sets(&sheet, 3)].concat());
    assert_snapshot!("hidden_in_sets", found);
}
