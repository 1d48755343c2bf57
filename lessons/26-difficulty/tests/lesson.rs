//! Lesson 26: Easy or Hard.

use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use lesson_26::*;
use pretty_assertions::assert_eq;

fn rating(puzzle: &str) -> Result<Difficulty, SolveError> {
    rate(&parse(puzzle), &mut Budget::new(LESSON_NODES))
}

// Checks: rate

/// A puzzle is easy if naked and hidden singles together leave no cell open, and hard if they
/// stall. Stalling is no error, and the number of clues says nothing.
#[test]
fn a_puzzle_is_easy_if_singles_solve_it() {
    let describe = |(name, puzzle)| {
        let clues = parse::<Grid>(puzzle).clue_count();
        let rating = rating(puzzle).map_or_else(|why| why.to_string(), |rating| rating.to_string());
        format!("{name:10}{clues} clues  {rating}")
    };
    assert_snapshot!("ratings", lines(THE_FIVE.map(describe)));
}

/// A solved grid has one solution, and no cell is open.
#[test]
fn a_solved_grid_is_easy() {
    assert_eq!(rating(EASY_SOLVED), Ok(Difficulty::Easy));
}

/// A rating means something only for a proper puzzle. Any other verdict is returned as its own
/// error.
#[test]
fn a_puzzle_that_is_not_unique_has_no_rating() {
    assert_eq!(rating(TWO_WAYS), Err(SolveError::Multiple), "TWO_WAYS");
    assert_eq!(rating(DEAD), Err(SolveError::Unsolvable), "DEAD");
    let clash = validate(&parse(CLASHING)).expect_err("row 1 has two 8s");
    assert_eq!(rating(CLASHING), Err(SolveError::Invalid(clash)), "CLASHING");
}

/// A rating is a fact about the puzzle, and the budget may have been used before.
#[test]
fn a_rating_does_not_depend_on_what_the_budget_spent_before() {
    let mut budget = Budget::new(LESSON_NODES);
    let ratings = [HARD, EASY].map(|puzzle| rate(&parse(puzzle), &mut budget));
    assert_eq!(ratings, [Ok(Difficulty::Hard), Ok(Difficulty::Easy)], "HARD, then EASY");
}

/// Ten nodes cannot show that HARDEST has just one solution. When the caller's budget runs out,
/// there is no rating.
#[test]
fn giving_up_does_not_make_a_puzzle_hard() {
    assert_eq!(rate(&parse(HARDEST), &mut Budget::new(10)), Err(SolveError::GaveUp(GaveUp)));
}

/// `rate` makes no budget of its own. The search that proves the puzzle proper is paid for from the
/// caller's, and the singles that `deduce` places are noted in it too.
#[test]
fn all_the_work_is_paid_for_and_noted_in_the_given_budget() {
    let (mut rating, mut counting) =
        (Budget::with_notes(LESSON_NODES), Budget::with_notes(LESSON_NODES));
    assert_eq!(rate(&parse(HARD), &mut rating), Ok(Difficulty::Hard), "HARD");
    assert_eq!(count_solutions(&parse(HARD), 2, &mut counting), Ok(1), "the solutions of HARD");

    let (spent, proof) = (rating.spent(), counting.spent());
    assert!(spent >= proof, "proving HARD proper takes {proof} nodes, but the caller paid {spent}");
    let has_more_notes = rating.notes().len() > counting.notes().len();
    assert!(has_more_notes, "expected notes from `deduce` too, but found only the search's");
}
