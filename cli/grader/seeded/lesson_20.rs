use super::*;

// Checks: fewest_candidates

/// It is the open cell with the fewest, and ties go to the lowest.
#[test]
fn new_marks_have_their_cell_to_guess() {
    for grid in samples::<Grid>("stalled proper full") {
        ask!(fewest_candidates(&CandidateGrid::new(&grid)); grid);
    }
}

// Checks: search

/// Each node pays for itself, propagates, and then guesses in ascending order.
#[test]
fn new_puzzles_are_solved_in_their_nodes() {
    for puzzle in samples::<Grid>("stalled several impossible clashing") {
        let budget = &mut Budget::default();
        ask!((solve(&puzzle, budget), budget.spent()); puzzle);
    }
}
