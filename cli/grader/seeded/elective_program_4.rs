use super::*;

// Checks: diagonal_solutions

/// Every solution that has 1 to 9 on both diagonals is found, in any order.
#[test]
fn new_puzzles_have_their_diagonal_solutions() {
    for puzzle in samples::<Grid>("diagonal gentle full clashing") {
        ask!(diagonal_solutions(&puzzle, 100_000, &mut Budget::default()).map(sorted); puzzle);
    }
}
