//! Lesson 19: the fixpoint.

use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use lesson_19::*;
use pretty_assertions::assert_eq;

fn deduced(puzzle: &str) -> Result<CandidateGrid, Contradiction> {
    deduce(&parse(puzzle), &mut Budget::new(0))
}

/// Every digit in every cell, except that each of these digits has just this place in its row.
fn hiding(singles: &[(&str, &str)]) -> CandidateGrid {
    let mut marks = CandidateGrid::ALL;
    for &(home, digit) in singles {
        let [row, _, _] = units(parse(home));
        for cell in row.cells().filter(|&cell| cell != parse(home)) {
            marks[cell] = marks[cell].without(parse(digit));
        }
    }
    marks
}

/// What propagating from no placement finds.
fn finding(mut marks: CandidateGrid, budget: &mut Budget) -> String {
    let outcome = propagate(&mut marks, vec![], budget);
    outcome.map_or_else(|found| found.to_string(), |()| "no contradiction".to_string())
}

// Checks: propagate

/// No single can start on this grid, but the guess of 8 in r1c2 cascades through its four blanks.
#[test]
fn propagation_begins_with_the_placements_it_is_given() {
    let mut marks = CandidateGrid::new(&parse(TWO_WAYS));
    let guess = Placement { cell: parse("r1c2"), digit: parse("8"), reason: Reason::Guess };
    assert_eq!(propagate(&mut marks, vec![guess], &mut Budget::new(0)), Ok(()));
    assert_eq!(marks.to_grid(), parse(EASY_SOLVED));
}

/// r1c1 of EASY cannot take 7. The cascade from `start` says so, and its error must reach the
/// caller.
#[test]
fn a_contradiction_in_the_first_cascade_is_passed_on() {
    let (mut marks, cell, digit) = (CandidateGrid::new(&parse(EASY)), parse("r1c1"), parse("7"));
    let guess = Placement { cell, digit, reason: Reason::Guess };
    let outcome = propagate(&mut marks, vec![guess], &mut Budget::new(0));
    assert_eq!(outcome, Err(Contradiction::NotACandidate(cell, digit)));
}

/// No cascade notices a cell that was empty from the start, or a digit with no place. So the cells
/// are checked, and then the units.
#[test]
fn both_kinds_of_contradiction_are_found_and_cells_come_first() {
    let finding_in = |puzzle| finding(CandidateGrid::new(&parse(puzzle)), &mut Budget::new(0));
    assert_eq!(finding_in(DEAD), "r1c1 can take no digit", "in DEAD");
    assert_eq!(finding_in(NO_PLACE), "row 1 has no place for 9", "in NO_PLACE");
}

/// Here r1c1 is the only place in row 1 for both 1 and 2. Nothing looks wrong until the 1 is
/// placed, so the checks must come last.
#[test]
fn the_checks_come_after_the_hidden_singles() {
    let marks = hiding(&[("r1c1", "1"), ("r1c1", "2")]);
    assert_eq!(finding(marks, &mut Budget::new(0)), "row 1 has no place for 2");
}

/// Here the hidden single in r1c1 takes the last candidate of r2c1. Its cascade notes it in the
/// caller's budget and fails, and that error ends the loop.
#[test]
fn a_contradiction_from_a_hidden_single_ends_it_at_once() {
    let mut marks = hiding(&[("r1c1", "1"), ("r9c9", "5")]);
    marks[parse("r2c1")] = DigitSet::only(parse("1"));
    let mut budget = Budget::with_notes(0);
    assert_eq!(finding(marks, &mut budget), "r2c1 can take no digit");
    assert_eq!(lines(budget.notes()), "r1c1 = 1 (hidden single in row 1)", "the notes");
}

// Checks: propagate, deduce

/// `deduce` starts from all of the puzzle's naked singles. Each hidden single uncovers more, so
/// keep going until there is none.
#[test]
fn singles_solve_medium() {
    assert_snapshot!("medium_solved", deduced(MEDIUM).expect("MEDIUM has a solution"));
}

/// Singles decide only three cells of HARD. Getting stuck is no contradiction: the marks come back
/// as they stand.
#[test]
fn hard_keeps_61_open_cells() {
    let marks = deduced(HARD).expect("HARD has a solution");
    assert_snapshot!("hard_stalled", marks);
    assert_eq!(marks.open_cells().count(), 61, "open cells");
}

/// The puzzle's naked singles go first, and then one hidden single at a time, each with its whole
/// cascade. Every step is noted in the caller's budget.
#[test]
fn singles_solve_seventeen_in_this_order() {
    let mut budget = Budget::with_notes(0);
    let puzzle = parse(SEVENTEEN);
    let marks = deduce(&puzzle, &mut budget).expect("SEVENTEEN has a solution");
    assert_eq!(marks.open_cells().count(), 0, "open cells");
    let steps = budget.notes().iter().filter(|note| puzzle[note.cell].is_none());
    assert_snapshot!("steps_on_seventeen", lines(steps));
}

/// When `deduce` returns, no single of either kind is left to follow up.
#[test]
fn at_a_fixpoint_another_round_changes_nothing() {
    let marks = deduced(HARD).expect("HARD has a solution");
    let mut again = marks;
    assert_eq!(propagate(&mut again, naked_singles(&marks), &mut Budget::new(0)), Ok(()));
    assert_eq!(again, marks);
}

/// The clues are among the naked singles that `deduce` starts from, so the 8 in r1c1 takes the only
/// candidate of r1c2.
#[test]
fn clashing_clues_eliminate_each_other() {
    assert_eq!(deduced(CLASHING), Err(Contradiction::NoDigit(parse("r1c2"))));
}
