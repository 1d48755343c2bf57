use super::*;

// Checks: propagate, deduce

/// Naked and hidden singles are placed until none is left, or until there is a contradiction.
#[test]
fn new_puzzles_reach_their_fixpoint() {
    for puzzle in samples::<Grid>("proper several impossible") {
        ask!(deduce(&puzzle, &mut Budget::new(0)).ok(); puzzle);
    }
}
