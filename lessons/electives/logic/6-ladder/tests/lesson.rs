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
    explain(&parse(puzzle), &mut Budget::new(LESSON_NODES)).expect("it has one solution")
}

fn shown(rating: Option<Rating>) -> String {
    rating.map_or("none".to_string(), |rating| rating.to_string())
}

#[test]
fn each_rung_has_its_own_steps() {
    let counts = |sheet: &Sheet| Vec::from_iter(LADDER.iter().map(|rung| (rung.find)(sheet).len()));
    assert_eq!(counts(&sheet(MEDIUM))[..4], [0, 6, 11, 1]);
    assert_eq!(counts(&sheet(SETS)), [0, 0, 0, 0, 4, 7, 3, 1, 3, 1, 1, 1, 0]);
    // Of the two blanks, each is the last of its column, and neither the last of its row or box.
    assert_eq!(counts(&sheet(&format!("..{}", &EASY_SOLVED[2..])))[0], 2);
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

/// The rungs are tried from the easiest, and the first that finds anything gives the rating.
#[test]
fn the_easiest_rung_with_a_step_wins() {
    let rating = |puzzle| shown(next_step(&sheet(puzzle)).map(|(rating, _)| rating));
    assert_eq!(rating(MEDIUM), "1.2", "MEDIUM has a hidden single in a box");
    assert_eq!(rating(SETS), "2.6", "SETS has no single, but has pointing");
}

/// Of that rung's steps, the first in its list is taken.
#[test]
fn the_step_is_the_first_that_its_rung_finds() {
    let step = next_step(&sheet(SETS)).map(|(_, step)| step.to_string());
    assert_eq!(step, Some((LADDER[4].find)(&sheet(SETS))[0].to_string()));
}

/// If no rung finds a step there is none, whether the sheet is full or too hard.
#[test]
fn there_may_be_no_step() {
    assert_eq!(next_step(&sheet(EASY_SOLVED)), None, "in a full grid");
    assert_eq!(next_step(&sheet(HARDEST)), None, "in HARDEST");
}

// Checks: explain

/// Every step is recorded in order, and each is the next step from the sheet as it was then. After
/// one step, go back to the easiest rung.
#[test]
fn an_explanation_can_be_followed_step_by_step() {
    let (Explanation { steps, end }, mut sheet) = (explained(XY_WING), sheet(XY_WING));
    for taken in steps {
        assert_eq!(Some(&taken), next_step(&sheet).as_ref());
        sheet.apply(&taken.1.effect);
    }
    assert_eq!(end, sheet, "`end` is the sheet after the recorded steps");
}

/// The steps go on until there is none, and those that only remove marks count as progress too.
#[test]
fn the_steps_lead_to_the_solution() {
    assert_eq!(Ok(explained(HARD).end.ink), Solver::default().solve(&parse(HARD)));
}

/// Only a puzzle with exactly one solution is explained, so ask for the verdict first. It is paid
/// for from the caller's budget.
#[test]
fn an_improper_puzzle_is_refused() {
    let error = |puzzle, nodes| explain(&parse(puzzle), &mut Budget::new(nodes)).err();
    assert_eq!(error(TWO_WAYS, LESSON_NODES), Some(SolveError::Multiple));
    assert_eq!(error(DEAD, LESSON_NODES), Some(SolveError::Unsolvable));
    assert_eq!(error(HARDEST, 5), Some(SolveError::GaveUp(GaveUp)));
}

// Checks: Explanation::rating

/// While blanks are left there is no rating, however easy the steps so far.
#[test]
fn an_unfinished_solve_has_no_rating() {
    let unfinished = Explanation { end: sheet(EASY), ..explained(EASY) };
    assert_eq!(shown(unfinished.rating()), "none");
}

/// A puzzle rates as its hardest step, not its first or its last.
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

/// A full grid needs no step, and rates 0.0.
#[test]
fn a_full_grid_rates_nothing() {
    assert_eq!(shown(explained(EASY_SOLVED).rating()), "0.0");
}
