use super::*;

// Checks: next_step, explain, Explanation::rating

/// A puzzle gets the rating of its hardest step, if it has one solution and the ladder finds it.
#[test]
fn new_puzzles_are_rated() {
    for puzzle in samples::<Grid>("proper gentle several impossible") {
        let rating_and_ink = |solve: Explanation| (solve.rating(), solve.end.ink);
        ask!(explain(&puzzle, &mut Budget::default()).map(rating_and_ink); puzzle);
    }
}
