use super::*;

// Checks: propagate, deduce

/// Singles of both kinds are made until there is none, or until a contradiction shows.
#[test]
fn new_puzzles_reach_their_fixpoint() {
    for puzzle in samples::<Grid>("proper several impossible") {
        ask!(deduce(&puzzle, &mut Budget::new(0)).ok(); puzzle);
    }
}
