use super::*;

// Checks: fewest_candidates

/// The answer is the open cell with the fewest candidates. In a tie, the lowest index wins.
#[test]
fn the_cell_to_guess_in_new_grids_is_found() {
    for grid in samples::<Grid>("stalled proper full") {
        ask!(fewest_candidates(&CandidateGrid::new(&grid)); grid);
    }
}

// Checks: search

/// Each call of `search` spends one node, propagates, and then tries the candidates in ascending
/// order.
#[test]
fn new_puzzles_are_solved_in_the_right_number_of_nodes() {
    for puzzle in samples::<Grid>("stalled several impossible clashing") {
        let budget = &mut Budget::default();
        ask!((solve(&puzzle, budget), budget.spent()); puzzle);
    }
}
