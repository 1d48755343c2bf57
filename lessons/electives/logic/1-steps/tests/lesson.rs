//! Lesson logic-1: a step as data.

use elective_logic_1::*;
use fixtures::{EASY, EASY_SOLVED, MEDIUM, lines, parse};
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

fn mark(cell: &str, digit: &str) -> Mark {
    Mark { cell: parse(cell), digit: parse(digit) }
}

#[test]
fn a_step_prints_its_pattern_and_then_its_effect() {
    let step = Step {
        technique: Technique::Pointing,
        digits: DigitSet::only(parse("1")),
        cells: vec![parse("r1c4"), parse("r1c6")],
        units: vec![unit("box 2"), unit("row 1")],
        effect: Effect::Remove(vec![mark("r1c2", "1"), mark("r1c3", "1")]),
    };
    assert_eq!(step.to_string(), "pointing {1} at r1c4 r1c6 (box 2, row 1): remove r1c2=1 r1c3=1");
}

// Checks: Sheet::places

/// The places are the cells of the unit that have the digit among their marks, in ascending order.
#[test]
fn the_places_of_a_digit_are_where_it_is_pencilled() {
    let sheet = Sheet::new(&parse(MEDIUM));
    let places = |name, digit| format!("{:?}", sheet.places(unit(name), parse(digit)));
    assert_eq!(places("row 5", "9"), "[r5c3]", "the 9 in row 5 of MEDIUM");
    assert_eq!(places("box 1", "9"), "[r2c2, r2c3, r3c2, r3c3]", "the 9 in box 1 of MEDIUM");
}

/// Only pencil marks count as places. Row 5 of MEDIUM has the clue 5, so no cell of that row has a
/// 5 in pencil.
#[test]
fn a_digit_in_ink_has_no_places() {
    assert_eq!(Sheet::new(&parse(MEDIUM)).places(unit("row 5"), parse("5")), []);
}

// Checks: Sheet::apply

/// Placing writes the digit in ink, leaves its cell no marks at all, and removes the digit from the
/// peers. The sheet then looks as if that digit had been a clue.
#[test]
fn a_placed_digit_is_like_a_clue() {
    let mut puzzle: Grid = parse(MEDIUM);
    let mut sheet = Sheet::new(&puzzle);
    sheet.apply(&Effect::Place(mark("r5c3", "9")));
    puzzle[parse("r5c3")] = Some(parse("9"));
    assert_eq!(sheet.ink, puzzle, "the ink of MEDIUM, after placing r5c3=9");
    let case = "the marks of MEDIUM, after placing r5c3=9 (`!` is a cell with no marks)";
    assert_eq!(sheet.pencil, Sheet::new(&puzzle).pencil, "{case}");
}

/// Marks that were removed stay removed. If you compute the marks again from the ink, they come
/// back.
#[test]
fn placing_a_digit_brings_no_mark_back() {
    let mut sheet = Sheet::new(&Grid::EMPTY);
    sheet.pencil[parse("r9c9")] = DigitSet::ALL.without(parse("2"));
    sheet.apply(&Effect::Place(mark("r1c1", "1")));
    assert_eq!(
        sheet.pencil[parse("r9c9")].to_string(),
        "{1,3,4,5,6,7,8,9}",
        "r9c9, which had no 2"
    );
}

/// A removal removes every mark on its list, and does nothing more. A cell that is left with one
/// mark is still blank.
#[test]
fn removing_changes_only_the_marks_listed() {
    let mut sheet = Sheet::new(&Grid::EMPTY);
    let mut expected = sheet;
    expected.pencil[parse("r2c3")] = DigitSet::only(parse("9"));
    let marks = Digit::all().take(8).map(|digit| Mark { cell: parse("r2c3"), digit });
    sheet.apply(&Effect::Remove(marks.collect()));
    assert_eq!(sheet, expected, "after removing 1 to 8 from r2c3");
}

/// Each mark on the list names its own cell.
#[test]
fn a_removal_can_change_several_cells() {
    let mut sheet = Sheet::new(&Grid::EMPTY);
    let mut expected = sheet;
    expected.pencil[parse("r1c1")] = DigitSet::ALL.without(parse("4"));
    expected.pencil[parse("r9c9")] = DigitSet::ALL.without(parse("7"));
    sheet.apply(&Effect::Remove(vec![mark("r1c1", "4"), mark("r9c9", "7")]));
    assert_eq!(sheet.pencil, expected.pencil, "after removing r1c1=4 and r9c9=7");
}

// Checks: find_naked_singles

/// Each cell with exactly one mark gives a step, which names the cell and no unit. Return all of
/// these steps, not just the first.
#[test]
fn easy_has_three_naked_singles() {
    assert_eq!(
        sorted(find_naked_singles(&Sheet::new(&parse(EASY)))),
        lines([
            "naked single {1} at r5c7: place r5c7=1",
            "naked single {4} at r5c6: place r5c6=4",
            "naked single {4} at r9c4: place r9c4=4",
        ])
    );
}

// Checks: find_hidden_singles

/// Search all 27 units. A cell gives one step for each unit in which the cell is a digit's only
/// place.
#[test]
fn medium_has_eleven_hidden_singles() {
    let found = sorted(find_hidden_singles(&Sheet::new(&parse(MEDIUM))));
    assert_snapshot!("hidden_in_medium", found);
}

/// Unlike in lesson 17, a cell with one mark is still blank, so it can be a hidden single too.
#[test]
fn the_last_blank_is_a_hidden_single_three_times() {
    let mut puzzle: Grid = parse(EASY_SOLVED);
    puzzle[parse("r1c1")] = None;
    assert_eq!(
        sorted(find_hidden_singles(&Sheet::new(&puzzle))),
        lines([
            "hidden single {4} at r1c1 (box 1): place r1c1=4",
            "hidden single {4} at r1c1 (column 1): place r1c1=4",
            "hidden single {4} at r1c1 (row 1): place r1c1=4",
        ])
    );
}
