use super::*;

// Checks: most_constrained

/// It is the blank with the fewest candidates, and ties go to the lowest.
#[test]
fn new_grids_have_their_most_constrained_cell() {
    for grid in samples::<Grid>("stalled proper impossible full") {
        ask!(most_constrained(&grid); grid);
    }
}

// Checks: backtrack_fewest

/// The answer and the nodes follow from that choice of cell.
#[test]
fn new_puzzles_are_solved_with_few_guesses() {
    for puzzle in samples::<Grid>("gentle impossible") {
        let budget = &mut Budget::default();
        ask!((backtrack_fewest(&puzzle, budget), budget.spent()); puzzle);
    }
}
