use super::*;

// Checks: run

/// This runner returns the puzzle unchanged. That counts as a solution only if `verify` accepts it.
#[test]
fn the_answer_of_a_runner_is_verified() {
    for puzzle in samples::<Grid>("full gentle") {
        ask!(run(|puzzle, _| Ok(Some(*puzzle)), &puzzle, 10); puzzle);
    }
}

// Checks: race

/// Each runner gets its own budget of `limit` nodes.
#[test]
fn new_puzzles_are_raced() {
    let mut dice = Dice::new();
    for puzzle in samples::<Grid>("gentle impossible proper") {
        let limit = dice.word() % 2000;
        ask!(race(&puzzle, limit); puzzle, limit);
    }
}
