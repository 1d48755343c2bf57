//! Lesson 15: assign and eliminate.

use fixtures::{EASY, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_15::*;
use pretty_assertions::assert_eq;

fn easy() -> CandidateGrid {
    CandidateGrid::new(&parse(EASY))
}

// Checks: eliminate

/// Rubbing 4 out of r1c1 of EASY leaves its 5, and the answer is `true`. `without` makes a new set,
/// which has to be stored.
#[test]
fn eliminating_changes_one_cell_and_says_so() {
    let (mut marks, mut expected) = (easy(), easy());
    expected[parse("r1c1")] = DigitSet::only(parse("5"));
    assert_eq!(eliminate(&mut marks, parse("r1c1"), parse("4")), Ok(true), "the answer");
    assert_eq!(marks, expected, "the marks afterwards");
}

/// r5c6 of EASY has only a 4, so there is no 9 to rub out. That is no contradiction, and the answer
/// is `false`.
#[test]
fn eliminating_what_is_not_there_changes_nothing() {
    let mut marks = easy();
    assert_eq!(eliminate(&mut marks, parse("r5c6"), parse("9")), Ok(false), "the answer");
    assert_eq!(marks, easy(), "the marks afterwards");
}

/// r5c6 of EASY has only a 4. A cell that loses its last candidate is a dead end.
#[test]
fn eliminating_the_last_candidate_is_a_contradiction() {
    let cell = parse("r5c6");
    assert_eq!(eliminate(&mut easy(), cell, parse("4")), Err(Contradiction::NoDigit(cell)));
}

// Checks: assign

/// Assigning 5 to r5c5 leaves that cell with only the 5, and rubs it out of each peer, in ascending
/// order.
#[test]
fn the_20_peers_lose_the_digit_and_no_other_cell_does() {
    let (mut marks, cell) = (CandidateGrid::ALL, parse("r5c5"));
    assert_eq!(
        assign(&mut marks, cell, parse("5")),
        Ok(peers(cell).collect()),
        "the reduced peers"
    );
    assert_snapshot!("5_in_the_centre", marks);
}

/// The list holds every peer that lost a 4, and no other. `assign` takes one step, and leaves what
/// follows to its caller.
#[test]
fn only_peers_that_had_the_digit_are_reported_and_nothing_cascades() {
    let mut marks = easy();
    let reduced = assign(&mut marks, parse("r5c6"), parse("4")).expect("r5c6 can take 4");
    assert_snapshot!("4_in_r5c6_of_easy", format!("reduced: {reduced:?}\n{marks}"));
}

/// r1c1 of EASY can take 4 or 5, and not 7. That is checked before any mark is changed.
#[test]
fn a_digit_that_is_no_candidate_is_refused_and_changes_nothing() {
    let (mut marks, cell, digit) = (easy(), parse("r1c1"), parse("7"));
    assert_eq!(assign(&mut marks, cell, digit), Err(Contradiction::NotACandidate(cell, digit)));
    assert_eq!(marks, easy(), "the marks afterwards");
}

/// A 4 in r5c5 of EASY takes the last candidate of r5c6. That peer's contradiction must reach the
/// caller.
#[test]
fn taking_a_peers_last_candidate_is_a_contradiction() {
    let outcome = assign(&mut easy(), parse("r5c5"), parse("4"));
    assert_eq!(outcome, Err(Contradiction::NoDigit(parse("r5c6"))));
}

/// Here r1c5 and r9c5 both have only a 4. `assign` takes the peers in ascending order, and stops at
/// the first contradiction.
#[test]
fn of_two_peers_that_would_run_out_the_lower_is_named() {
    let mut marks = CandidateGrid::ALL;
    for peer in ["r1c5", "r9c5"].map(parse::<Cell>) {
        marks[peer] = DigitSet::only(parse("4"));
    }
    let outcome = assign(&mut marks, parse("r5c5"), parse("4"));
    assert_eq!(outcome, Err(Contradiction::NoDigit(parse("r1c5"))));
}
