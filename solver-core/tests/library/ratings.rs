//! Puzzles that Sudoku Explainer has rated, which are not ours to ship: `just corpus FOLDER`.

use fixtures::{corpus, parse};
use solver_core::Budget;
use solver_core::logic::Rating;

use crate::soundness::{checked_grade, position};

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn corpus_every_rating_equals_sudoku_explainers() {
    for list in ["generated", "exchange-bank", "rare-and-extreme"] {
        let text = corpus(&format!("ratings/{list}.txt"));
        assert!(text.lines().count() > 100);
        for (puzzle, rating) in text.lines().map(|line| line.split_once(' ').unwrap()) {
            assert_eq!(checked_grade(&parse(puzzle)).rating, parse::<Rating>(rating), "{puzzle}");
        }
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn corpus_every_puzzle_of_a_hard_list_is_explained_soundly_to_the_end() {
    let puzzles = corpus("puzzles/top1465.txt");
    assert_eq!(puzzles.lines().count(), 1465);
    for puzzle in puzzles.lines() {
        assert!(checked_grade(&parse(puzzle)).rating < Rating::BEYOND);
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn corpus_the_very_hardest_puzzles_are_rated_well_within_the_default_budget() {
    let puzzles = corpus("puzzles/hardest-11plus.txt");
    for puzzle in puzzles.lines().rev().take(5) {
        let mut budget = Budget::default();
        let grade = position(&parse(puzzle)).grade(&mut budget, |_| {}).unwrap();
        assert!((117..=119).contains(&grade.rating.tenths()), "{puzzle}: {grade}");
        assert!(budget.spent() < Budget::DEFAULT_NODES / 5, "{puzzle}");
    }
}
