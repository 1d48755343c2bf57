use super::*;

// Checks: explore

/// Counting stops when it reaches the limit.
#[test]
fn the_solutions_of_new_puzzles_are_counted() {
    let mut dice = Dice::new();
    for puzzle in samples::<Grid>("several proper impossible") {
        let limit = dice.word() % 40;
        ask!(count_solutions(&puzzle, limit, &mut Budget::default()); puzzle, limit);
    }
}

// Checks: verdict

/// A puzzle is invalid, or has no solution, or has exactly one, or has several.
#[test]
fn new_puzzles_get_their_verdict() {
    for puzzle in samples::<Grid>("proper several impossible clashing") {
        ask!(verdict(&puzzle, &mut Budget::default()); puzzle);
    }
}
