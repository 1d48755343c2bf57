//! Lesson 16: naked singles cascade.

use fixtures::{DEAD, EASY, EASY_SOLVED, MEDIUM, lines, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_16::*;
use pretty_assertions::assert_eq;

fn after_naked_singles(puzzle: &str, budget: &mut Budget) -> CandidateGrid {
    let mut marks = CandidateGrid::new(&parse(puzzle));
    let singles = naked_singles(&marks);
    assert_eq!(cascade(&mut marks, singles, budget), Ok(()), "the puzzle has a solution");
    marks
}

// Checks: naked_singles

/// Every cell with exactly one candidate is a naked single, clues included, and they are listed in
/// reading order.
#[test]
fn easy_starts_with_its_32_clues_and_three_more_singles() {
    let puzzle: Grid = parse(EASY);
    let mut singles = naked_singles(&CandidateGrid::new(&puzzle));
    assert_eq!(singles.len(), 35, "the number of naked singles in EASY");
    singles.retain(|single| puzzle[single.cell].is_none());
    assert_snapshot!("singles_of_easy", lines(singles));
}

/// r1c1 of DEAD has no candidate, so there is no digit to place there. Only the nine clues are
/// singles.
#[test]
fn a_cell_with_no_candidate_is_no_single() {
    let singles = naked_singles(&CandidateGrid::new(&parse(DEAD)));
    assert_eq!(singles.len(), 9, "the number of naked singles in DEAD");
}

// Checks: cascade

/// New singles join the back of the queue, and the oldest leaves first. Each is noted, and costs no
/// node. Only a peer that `assign` changed can be a new single.
#[test]
fn one_placement_sets_off_others_in_the_order_they_arose() {
    let start = Placement { cell: parse("r5c6"), digit: parse("4"), reason: Reason::NakedSingle };
    let mut budget = Budget::with_notes(0);
    assert_eq!(cascade(&mut CandidateGrid::new(&parse(EASY)), vec![start], &mut budget), Ok(()));
    assert_snapshot!("cascade_from_r5c6", lines(budget.notes()));
}

/// All of `start` is in the queue from the beginning, ahead of whatever it forces. Nothing in a
/// cascade is a choice, so it spends no node.
#[test]
fn naked_singles_solve_easy_placing_each_cell_once_and_spending_nothing() {
    let mut budget = Budget::with_notes(100);
    assert_eq!(after_naked_singles(EASY, &mut budget).to_grid(), parse(EASY_SOLVED));
    assert_eq!(budget.notes().len(), 81, "the number of placements noted");
    assert_eq!(budget.spent(), 0, "the nodes spent");
    let start = naked_singles(&CandidateGrid::new(&parse(EASY)));
    assert_eq!(lines(&budget.notes()[..start.len()]), lines(start), "the first placements");
}

/// The cascade ends when no cell is newly down to one candidate. It never guesses.
#[test]
fn naked_singles_stall_on_medium() {
    assert_snapshot!("medium_stalled", after_naked_singles(MEDIUM, &mut Budget::new(0)));
}

/// Each placement is noted as it leaves the queue, with its own reason, and before it is assigned.
/// The first contradiction ends the cascade, and goes to the caller.
#[test]
fn a_wrong_guess_cascades_into_a_contradiction() {
    let guess = Placement { cell: parse("r1c1"), digit: parse("5"), reason: Reason::Guess };
    let mut budget = Budget::with_notes(0);
    let outcome = cascade(&mut CandidateGrid::new(&parse(EASY)), vec![guess], &mut budget);
    let Err(contradiction) = outcome else {
        panic!("a 5 in r1c1 of EASY should end in a contradiction")
    };
    assert_snapshot!("wrong_guess", format!("{}\n{contradiction}", lines(budget.notes())));
}
