use super::*;

// Checks: run

/// An answer counts only if `verify` agrees.
#[test]
fn a_runner_that_hands_the_puzzle_back_is_judged() {
    for puzzle in samples::<Grid>("full gentle") {
        ask!(run(|puzzle, _| Ok(Some(*puzzle)), &puzzle, 10); puzzle);
    }
}

// Checks: race

/// Each runner has a budget of its own.
#[test]
fn new_puzzles_are_raced() {
    let mut dice = Dice::new();
    for puzzle in samples::<Grid>("gentle impossible proper") {
        let limit = dice.word() % 2000;
        ask!(race(&puzzle, limit); puzzle, limit);
    }
}
