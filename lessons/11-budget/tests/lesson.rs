//! Lesson 11: trying a digit on a copy, and paying for it.

use fixtures::{EASY, lines, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_11::*;
use pretty_assertions::assert_eq;

// Checks: Budget::spend

/// Each payment adds to what is spent. The last node of a budget can be spent too, and none beyond
/// it.
#[test]
fn a_budget_of_three_pays_for_exactly_three_nodes() {
    let mut budget = Budget::new(3);
    let answers = [(); 4].map(|()| budget.spend(1));
    assert_eq!(answers, [Ok(()), Ok(()), Ok(()), Err(GaveUp)], "four calls of spend(1)");
    assert_eq!(budget.spent(), 3, "the nodes spent, when the fourth was refused");
    assert_eq!(budget.left(), 0, "the nodes left");
}

/// A payment of several nodes is made whole or not at all.
#[test]
fn a_payment_is_made_in_full_or_costs_nothing() {
    let mut budget = Budget::new(10);
    assert_eq!(budget.spend(4), Ok(()), "spending 4 of 10");
    assert_eq!(budget.spend(7), Err(GaveUp), "spending 7 with 6 left");
    assert_eq!(budget.spent(), 4, "the nodes spent, after 4 were paid and 7 refused");
    assert_eq!(budget.left(), 6, "the nodes left");
}

/// With 6 nodes left, `spend(u64::MAX)` must answer `Err(GaveUp)`. Adding so large a number to
/// `spent`, or taking it from `limit`, overflows a `u64`, so decide without doing either.
#[test]
fn a_huge_payment_is_refused_without_overflow() {
    let mut budget = Budget::new(10);
    assert_eq!(budget.spend(4), Ok(()), "spending 4 of 10");
    assert_eq!(budget.spend(u64::MAX), Err(GaveUp), "spending u64::MAX with 6 left");
    assert_eq!(budget.left(), 6, "the nodes left");
}

// Checks: try_digit

/// A child is a copy of the grid with the digit written in, and each child costs one node.
#[test]
fn a_position_has_one_child_for_each_candidate_in_order() {
    let (grid, cell) = (parse(EASY), parse("r1c1"));
    let mut budget = Budget::default();
    let child = |digit| {
        let child = try_digit(&grid, cell, digit, &mut budget).expect("the budget is ample");
        Boxed(&child).to_string()
    };
    assert_snapshot!("children_of_easy", lines(candidates(&grid, cell).into_iter().map(child)));
    assert_eq!(budget.spent(), 2, "nodes spent on two children");
}

/// A budget of one node pays for one child, which is the grid with just that digit added.
#[test]
fn the_child_differs_in_one_cell_and_the_original_in_none() {
    let grid = parse(EASY);
    let child = try_digit(&grid, parse("r1c2"), parse("7"), &mut Budget::new(1));
    assert_eq!(child, Ok(parse(&format!(".7{}", &EASY[2..]))), "the child, with 7 in r1c2");
    assert_eq!(grid, parse(EASY), "the original");
}

/// A guess is paid for first, and then noted with `Reason::Guess`. If the payment is refused,
/// `GaveUp` goes to the caller and nothing is noted.
#[test]
fn a_guess_is_noted_only_once_it_is_paid_for() {
    let mut budget = Budget::with_notes(1);
    let mut guess = |digit| try_digit(&parse(EASY), parse("r1c1"), parse(digit), &mut budget).err();
    assert_eq!(
        [guess("4"), guess("5")],
        [None, Some(GaveUp)],
        "the errors of two guesses on one node"
    );
    assert_eq!(format!("{:?}", budget.notes()), "[r1c1 = 4 (guess)]", "the notes");
}

// Checks: what is given

#[test]
fn the_default_budget_is_ten_million_nodes_and_keeps_no_notes() {
    let mut budget = Budget::default();
    budget.note(Placement { cell: parse("r1c1"), digit: parse("4"), reason: Reason::Guess });
    assert_eq!(budget.left(), 10_000_000, "the nodes left");
    assert_eq!(budget.notes(), [], "the notes");
}
