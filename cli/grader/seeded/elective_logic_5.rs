use super::*;

// Checks: wing_digit, find_xy_wings

/// Every XY-Wing that removes something is found once, in any order.
#[test]
fn new_positions_have_their_xy_wings() {
    for puzzle in samples::<Grid>("stalled") {
        ask!(sorted(find_xy_wings(&Sheet::new(&puzzle))); puzzle);
    }
}
