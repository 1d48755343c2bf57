//! Lesson logic-5: XY-Wing.

use elective_logic_5::*;
use fixtures::{XY_WING, lines, parse};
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

fn z(pivot: &str, one: &str, other: &str) -> Option<u8> {
    wing_digit(set(pivot), set(one), set(other)).map(Digit::get)
}

// Checks: wing_digit

/// The answer is the digit that the wings share, and the wings may come in either order.
#[test]
fn the_wings_share_a_digit_that_the_pivot_lacks() {
    assert_eq!(z("56", "15", "16"), Some(1), "pivot 56, wings 15 and 16");
    assert_eq!(z("12", "29", "19"), Some(9), "pivot 12, wings 29 and 19");
}

/// Each of the pivot's two digits must be in a wing of its own. Both wings must also have the same
/// third digit.
#[test]
fn other_pairs_of_digits_make_no_xy_wing() {
    for [pivot, one, other] in [
        ["12", "13", "13"],
        ["12", "13", "24"],
        ["12", "13", "34"],
        ["12", "13", "14"],
        ["12", "12", "13"],
        ["12", "12", "12"],
    ] {
        assert_eq!(z(pivot, one, other), None, "pivot {pivot}, wings {one} and {other}");
    }
}

/// Each of the three sets must have exactly two digits.
#[test]
fn a_set_of_another_size_makes_no_xy_wing() {
    for [pivot, one, other] in [
        ["123", "13", "23"],
        ["124", "134", "23"],
        ["124", "23", "134"],
        ["12", "123", "3"],
        ["1", "13", "3"],
    ] {
        assert_eq!(z(pivot, one, other), None, "pivot {pivot}, wings {one} and {other}");
    }
}

// Checks: find_xy_wings

/// Both wings must be peers of the pivot. Otherwise the pivot's digit has no effect on them. Here
/// r1c1 is {1,2}, r1c5 is {1,3} and r5c2 is {2,3}.
#[test]
fn a_wing_must_be_a_peer_of_the_pivot() {
    let sheet = sheet_with(&[("r1c1", "12"), ("r1c5", "13"), ("r5c2", "23")]);
    assert_eq!(sorted(find_xy_wings(&sheet)), "", "r5c2 is not a peer of r1c1");
}

/// A cell loses z if it is a peer of both wings. That cell does not have to be a peer of the pivot.
/// Here r1c1 is {1,2}, r1c5 is {1,3} and r2c2 is {2,3}.
#[test]
fn the_peers_of_both_wings_lose_the_digit() {
    let sheet = sheet_with(&[("r1c1", "12"), ("r1c5", "13"), ("r2c2", "23")]);
    assert_eq!(
        sorted(find_xy_wings(&sheet)),
        "XY-Wing {3} at r1c1 r1c5 r2c2: remove r1c2=3 r1c3=3 r2c4=3 r2c5=3 r2c6=3"
    );
}

/// List each step once, with the pivot first and then the wings in ascending order. An XY-Wing with
/// nothing to remove is not a step.
#[test]
fn the_puzzle_xy_wing_has_two_xy_wings() {
    let found = sorted(find_xy_wings(&Sheet::new(&parse(XY_WING))));
    assert_snapshot!("xy_wings", found);
}

/// All three cells may be in one unit. Here r1c1 is {1,2}, r1c4 is {1,3} and r1c7 is {2,3}, so each
/// of the three cells is the pivot of one step.
#[test]
fn the_wings_may_be_peers_of_each_other() {
    let sheet = sheet_with(&[("r1c1", "12"), ("r1c4", "13"), ("r1c7", "23")]);
    let mut pivots: Vec<Cell> = find_xy_wings(&sheet).iter().map(|step| step.cells[0]).collect();
    pivots.sort();
    assert_eq!(format!("{pivots:?}"), "[r1c1, r1c4, r1c7]", "the pivots of the steps");
}
