use super::*;

// Checks: most_constrained

/// The answer is the blank with the fewest candidates. In a tie, the lowest index wins.
#[test]
fn the_most_constrained_cell_of_new_grids_is_found() {
    for grid in samples::<Grid>("stalled proper impossible full") {
        ask!(most_constrained(&grid); grid);
    }
}

// Checks: backtrack_fewest

/// Backtracking that always guesses in the most constrained cell gives this answer, and this number
/// of nodes.
#[test]
fn new_puzzles_are_solved_with_few_guesses() {
    for puzzle in samples::<Grid>("gentle impossible") {
        let budget = &mut Budget::default();
        ask!((backtrack_fewest(&puzzle, budget), budget.spent()); puzzle);
    }
}
