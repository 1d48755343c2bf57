use super::*;

// Checks: fish_step, find_fish

/// Every fish that removes something is found, in any order.
#[test]
fn new_positions_have_their_fish() {
    for puzzle in samples::<Grid>("stalled") {
        ask!([2, 3].map(|size| sorted(find_fish(&Sheet::new(&puzzle), size))); puzzle);
    }
}
