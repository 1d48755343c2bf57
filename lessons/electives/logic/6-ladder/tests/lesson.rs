//! Lesson logic-6: a ladder.

use elective_logic_6::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

fn sheet(puzzle: &str) -> Sheet {
    Sheet::new(&parse(puzzle))
}

fn explained(puzzle: &str) -> Explanation {
    explain(&parse(puzzle), &mut Budget::new(LESSON_NODES)).expect("the puzzle has one solution")
}

fn shown(rating: Option<Rating>) -> String {
    rating.map_or("none".to_string(), |rating| rating.to_string())
}

#[test]
fn each_rung_has_its_own_steps() {
    let counts = |sheet: &Sheet| -> Vec<usize> {
        LADDER.iter().map(|rung| (rung.find)(sheet).len()).collect()
    };
    assert_eq!(counts(&sheet(MEDIUM))[..4], [0, 6, 11, 1], "the first four rungs on MEDIUM");
    assert_eq!(
        counts(&sheet(SETS)),
        [0, 0, 0, 0, 4, 7, 3, 1, 3, 1, 1, 1, 0],
        "all the rungs on SETS"
    );
    // Each of the two blanks is the last blank of its column, but not of its row or its box.
    assert_eq!(
        counts(&sheet(&format!("..{}", &EASY_SOLVED[2..])))[0],
        2,
        "the first rung, with only r1c1 and r1c2 blank"
    );
}

#[test]
fn each_technique_has_its_words() {
    let told = |steps: Vec<Step>| steps.iter().map(in_words).min().expect("there is a step");
    let found = lines([
        told(find_naked_singles(&sheet(MEDIUM))),
        told(find_hidden_singles(&sheet(MEDIUM))),
        told(find_locked(&sheet(POINTING))),
        told(find_naked_sets(&sheet(SETS), 3)),
        told(find_hidden_sets(&sheet(SETS), 2)),
        told(find_fish(&sheet(XY_WING), 2)),
        told(find_xy_wings(&sheet(XY_WING))),
    ]);
    assert_snapshot!("words", found);
}

// Checks: next_step

/// The rating is that of the easiest rung that finds any step.
#[test]
fn the_rating_comes_from_the_easiest_rung_with_a_step() {
    let rating = |puzzle: &str| shown(next_step(&sheet(puzzle)).map(|(rating, _)| rating));
    assert_eq!(rating(MEDIUM), "1.2", "MEDIUM has a hidden single in a box");
    assert_eq!(rating(SETS), "2.6", "SETS has no single, but has pointing");
    let one_blank = format!(".{}", &EASY_SOLVED[1..]);
    assert_eq!(rating(&one_blank), "1.0", "a grid with one blank");
}

/// You may choose any step, but it must come from the rung whose rating you return.
#[test]
fn the_step_is_one_that_its_rung_finds() {
    let (rating, step) = next_step(&sheet(SETS)).expect("SETS has a step");
    let mut rungs = LADDER.iter().filter(|rung| rung.rating == rating);
    let is_from_the_rung = rungs.any(|rung| (rung.find)(&sheet(SETS)).contains(&step));
    assert!(is_from_the_rung, "on SETS, the rung {rating} does not find your step: {step}");
}

/// If no rung finds a step, the answer is `None`. That happens when the sheet is full, and also
/// when it is too hard.
#[test]
fn there_may_be_no_step() {
    assert_eq!(next_step(&sheet(EASY_SOLVED)), None, "in a full grid");
    assert_eq!(next_step(&sheet(HARDEST)), None, "in HARDEST");
}

// Checks: explain

/// Every step is recorded in order, and each is what `next_step` returns for the sheet at that
/// time. So after each step, the search starts again at the easiest rung.
#[test]
fn an_explanation_can_be_followed_step_by_step() {
    let (Explanation { steps, end }, mut sheet) = (explained(XY_WING), sheet(XY_WING));
    for (number, taken) in (1..).zip(steps) {
        assert_eq!(Some(&taken), next_step(&sheet).as_ref(), "step {number} of XY_WING");
        sheet.apply(&taken.1.effect);
    }
    assert_eq!(end, sheet, "`end`, compared with the sheet after the recorded steps of XY_WING");
}

/// The steps go on until there is none. A step that only removes marks is progress too, and HARD
/// needs such steps.
#[test]
fn the_steps_lead_to_the_solution() {
    assert_eq!(Ok(explained(HARD).end.ink), Solver::default().solve(&parse(HARD)));
}

/// Only a puzzle with exactly one solution is explained, so ask for the verdict first, with lesson
/// 21's `verdict`.
#[test]
fn a_puzzle_without_exactly_one_solution_is_refused() {
    let error = |puzzle| explain(&parse(puzzle), &mut Budget::new(LESSON_NODES)).err();
    assert_eq!(error(TWO_WAYS), Some(SolveError::Multiple), "TWO_WAYS");
    assert_eq!(error(DEAD), Some(SolveError::Unsolvable), "DEAD");
}

/// The check for exactly one solution spends nodes from the caller's budget. For HARDEST, 5 nodes
/// are not enough.
#[test]
fn the_verdict_is_paid_from_the_budget() {
    let error = explain(&parse(HARDEST), &mut Budget::new(5)).err();
    assert_eq!(error, Some(SolveError::GaveUp(GaveUp)));
}

/// If the ladder gets stuck, the answer is still `Ok`, with the sheet as far as the steps got. On
/// HARDEST, the ladder finds no step at all.
#[test]
fn a_puzzle_that_is_too_hard_is_no_error() {
    let end = explain(&parse(HARDEST), &mut Budget::new(LESSON_NODES)).map(|stuck| stuck.end.ink);
    assert_eq!(end, Ok(parse(HARDEST)));
}

// Checks: Explanation::rating

/// While blanks are left there is no rating, even if all the steps so far were easy.
#[test]
fn an_unfinished_solve_has_no_rating() {
    let unfinished = Explanation { end: sheet(EASY), ..explained(EASY) };
    assert_eq!(shown(unfinished.rating()), "none");
}

/// A puzzle gets the rating of its hardest step, not its first or its last.
#[test]
fn puzzles_rate_as_their_hardest_step() {
    let puzzles = [
        ("EASY", EASY),
        ("SEVENTEEN", SEVENTEEN),
        ("MEDIUM", MEDIUM),
        ("HARD", HARD),
        ("POINTING", POINTING),
        ("X_WING", X_WING),
        ("SETS", SETS),
        ("XY_WING", XY_WING),
        ("HARDEST", HARDEST),
    ];
    let rate = |(name, puzzle)| format!("{name:9} {}", shown(explained(puzzle).rating()));
    let found = lines(puzzles.map(rate));
    assert_snapshot!("ratings", found);
}

/// A full grid needs no step, and its rating is 0.0.
#[test]
fn a_full_grid_has_the_rating_zero() {
    assert_eq!(shown(explained(EASY_SOLVED).rating()), "0.0");
}
