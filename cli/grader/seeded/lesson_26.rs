use super::*;

// Checks: rate

/// A puzzle is easy if singles solve it. One that is not proper gets the reason.
#[test]
fn new_puzzles_are_rated() {
    for puzzle in samples::<Grid>("proper gentle several impossible clashing") {
        ask!(rate(&puzzle, &mut Budget::default()); puzzle);
    }
}
