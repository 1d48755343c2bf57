//! Lesson logic-7: planted bugs.

mod finders;

use std::panic::catch_unwind;

use elective_logic_7::*;
use finders::{Bug, search, shuffled};
use fixtures::{POINTING, XY_WING, lines, parse};
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// Runs your check on a right finder, which changes each Skyscraper in this way before returning it.
fn check_a_right_finder(reorder: fn(&mut Skyscraper)) {
    check_finder(&|sheet| {
        let mut found = search(sheet, None);
        found.iter_mut().for_each(reorder);
        found
    });
}

/// Asserts that your check accepts the right finder, and panics on the same finder with `bug`.
#[track_caller]
fn assert_tells_apart(bug: Bug) {
    // Without this line, a check that always panics would seem to catch every bug.
    check_finder(&|sheet| search(sheet, None));
    let outcome = catch_unwind(|| check_finder(&|sheet| search(sheet, Some(bug))));
    assert!(outcome.is_err(), "this finder has a bug, but none of your assertions failed on it");
}

#[test]
fn a_sheet_with_marks_has_only_those_marks() {
    let sheet = sheet_with_marks(7, "r1c1 r9c5");
    let marked = Cell::all().filter(|&cell| !sheet.pencil[cell].is_empty());
    let found = lines(marked.map(|cell| format!("{cell} {}", sheet.pencil[cell])));
    assert_eq!(found, "r1c1 {7}\nr9c5 {7}");
}

#[test]
fn the_right_finder_finds_the_skyscrapers_of_the_chapter() {
    let skyscrapers = |puzzle| lines(search(&Sheet::new(&parse(puzzle)), None));
    let found = lines(["XY_WING", &skyscrapers(XY_WING), "POINTING", &skyscrapers(POINTING)]);
    assert_snapshot!("skyscrapers", found);
}

// Checks: check_finder

/// This finder is right, so none of your assertions may fail. A sheet that you made by hand may
/// have a second Skyscraper that you did not plan. Or your check may expect one order where the
/// specification allows any order.
#[test]
fn a_right_finder_is_accepted() {
    check_finder(&|sheet| search(sheet, None));
}

/// This finder is right. It returns its list in reverse, and the specification allows any order.
#[test]
fn the_skyscrapers_may_come_in_any_order() {
    check_finder(&|sheet| search(sheet, None).into_iter().rev().collect());
}

/// This finder is right. It swaps the two feet, so the first foot and the first top are on
/// different towers.
#[test]
fn the_feet_may_come_in_either_order() {
    check_a_right_finder(|skyscraper| skyscraper.feet.reverse());
}

/// This finder is right. It swaps the two tops, and the specification allows either order.
#[test]
fn the_tops_may_come_in_either_order() {
    check_a_right_finder(|skyscraper| skyscraper.tops.reverse());
}

/// This finder is right. It lists the removals in descending order, and the specification allows
/// any order.
#[test]
fn the_removals_may_come_in_any_order() {
    check_a_right_finder(|skyscraper| skyscraper.removals.reverse());
}

/// These finders are right. Each of them shuffles the list, the feet, the tops and the removals.
#[test]
fn all_the_orders_may_change_together() {
    for seed in 0..3 {
        check_finder(&|sheet| shuffled(search(sheet, None), seed));
    }
}

/// Finder 1 finds the patterns, but it can remove a mark that is true. Do your sheets have marks
/// that must stay, and do you check that they stay?
#[test]
fn wrong_finder_1_is_told_apart_from_a_right_one() {
    assert_tells_apart(Bug::RemovesPeersOfOneTop);
}

/// Finder 2 reports patterns that are not Skyscrapers. Read the rule about the towers again. Does
/// one of your sheets only just break that rule?
#[test]
fn wrong_finder_2_is_told_apart_from_a_right_one() {
    assert_tells_apart(Bug::AllowsAThirdPlace);
}

/// Finder 3 reports patterns that are not Skyscrapers, although their towers are right. For each
/// rule of the pattern, do you have a sheet that breaks only that rule?
#[test]
fn wrong_finder_3_is_told_apart_from_a_right_one() {
    assert_tells_apart(Bug::AllowsFeetApart);
}

/// All that finder 4 reports is true, but it misses about half of the Skyscrapers. What do all the
/// Skyscrapers on your sheets have in common?
#[test]
fn wrong_finder_4_is_told_apart_from_a_right_one() {
    assert_tells_apart(Bug::SearchesOnlyRows);
}

/// All that finder 5 reports is true, but one of its loops ends too early. Where on the board have
/// your towers never been?
#[test]
fn wrong_finder_5_is_told_apart_from_a_right_one() {
    assert_tells_apart(Bug::SkipsTheLastLine);
}

/// Finder 6 searches the whole board, but one of its loops still ends too early. What else does a
/// finder loop over?
#[test]
fn wrong_finder_6_is_told_apart_from_a_right_one() {
    assert_tells_apart(Bug::SkipsTheLastDigit);
}

/// Finder 7 finds something on every sheet that has a Skyscraper, and all that it reports is true.
/// Is that all that the specification asks for?
#[test]
fn wrong_finder_7_is_told_apart_from_a_right_one() {
    assert_tells_apart(Bug::StopsAtTheFirst);
}

/// Finder 8 misses nothing, and never removes a true mark. But a solver that used this finder could
/// repeat one step for ever.
#[test]
fn wrong_finder_8_is_told_apart_from_a_right_one() {
    assert_tells_apart(Bug::KeepsEmptyRemovals);
}

/// Finder 9 misses nothing, and each Skyscraper in its list is right. Is the list itself right?
#[test]
fn wrong_finder_9_is_told_apart_from_a_right_one() {
    assert_tells_apart(Bug::ListsEachTwice);
}
