use super::*;

// Checks: scarcest_item, choose, unchoose, dance

/// The search is that of cover-2, and stops at the limit.
#[test]
fn new_puzzles_are_solved_in_their_nodes() {
    for puzzle in samples::<Grid>("stalled several impossible clashing") {
        let (marks, links) = (CandidateGrid::new(&puzzle), &mut Links::default());
        let (budget, mut grids) = (&mut Budget::default(), Vec::new());
        ask!((each_grid(links, &marks, 3, budget, &mut |grid| grids.push(grid)), grids, budget.spent()); puzzle);
    }
}
