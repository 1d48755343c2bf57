use super::*;

// Checks: next_step, explain, Explanation::rating

/// A puzzle rates as its hardest step, unless the ladder is too short or it is not proper.
#[test]
fn new_puzzles_are_rated() {
    for puzzle in samples::<Grid>("proper gentle several impossible") {
        ask!(explain(&puzzle, &mut Budget::default()).map(|it| (it.rating(), it.end.ink)); puzzle);
    }
}
