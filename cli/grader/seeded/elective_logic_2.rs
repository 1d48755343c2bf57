use super::*;

// Checks: removal, locked_step, find_locked

/// Every step that removes something is found once, in any order.
#[test]
fn new_positions_have_their_locked_candidates() {
    for puzzle in samples::<Grid>("stalled") {
        ask!(sorted(find_locked(&Sheet::new(&puzzle))); puzzle);
    }
}
