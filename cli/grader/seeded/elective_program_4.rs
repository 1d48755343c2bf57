use super::*;

// Checks: diagonal_solutions

/// Every solution that keeps the diagonals is found, in any order.
#[test]
fn new_puzzles_have_their_diagonal_solutions() {
    for puzzle in samples::<Grid>("diagonal gentle full clashing") {
        ask!(diagonal_solutions(&puzzle, 100_000, &mut Budget::default()).map(sorted); puzzle);
    }
}
