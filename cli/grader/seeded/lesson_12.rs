use super::*;

// Checks: backtrack_with, search

/// The search returns the solution, or `Ok(None)` if the puzzle has no solution.
#[test]
fn new_puzzles_are_solved_or_found_to_have_no_solution() {
    for puzzle in samples::<Grid>("gentle impossible clashing full") {
        ask!(backtrack(&puzzle, &mut Budget::default()); puzzle);
    }
}

// Checks: backtrack_with, search

/// The puzzle costs one node, and each guess costs one more. Candidates are tried in ascending
/// order.
#[test]
fn new_puzzles_cost_the_right_number_of_nodes() {
    for puzzle in samples::<Grid>("gentle impossible") {
        let budget = &mut Budget::default();
        ask!(backtrack(&puzzle, budget).map(|_| budget.spent()); puzzle);
        ask!(backtrack(&puzzle, &mut Budget::new(20)); puzzle);
    }
}
