use super::*;

// Checks: rate

/// A puzzle is easy if singles alone solve it. If a puzzle is not proper, the result says why.
#[test]
fn new_puzzles_are_rated() {
    for puzzle in samples::<Grid>("proper gentle several impossible clashing") {
        ask!(rate(&puzzle, &mut Budget::default()); puzzle);
    }
}
