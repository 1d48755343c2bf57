use super::*;

// Checks: backtrack_with, search

/// It finds the solution, or says that there is none.
#[test]
fn new_puzzles_are_solved_or_refuted() {
    for puzzle in samples::<Grid>("gentle impossible clashing full") {
        ask!(backtrack(&puzzle, &mut Budget::default()); puzzle);
    }
}

// Checks: backtrack_with, search

/// The puzzle costs one node, and so does each guess, from the lowest candidate.
#[test]
fn new_puzzles_cost_their_nodes() {
    for puzzle in samples::<Grid>("gentle impossible") {
        let budget = &mut Budget::default();
        ask!(backtrack(&puzzle, budget).map(|_| budget.spent()); puzzle);
        ask!(backtrack(&puzzle, &mut Budget::new(20)); puzzle);
    }
}
