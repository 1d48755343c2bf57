use super::*;

// Checks: find_naked_sets

/// Every step that removes something is found, in any order.
#[test]
fn new_positions_have_their_naked_sets() {
    for (puzzle, size) in samples::<Grid>("stalled").into_iter().zip([2, 3].into_iter().cycle()) {
        ask!(sorted(find_naked_sets(&Sheet::new(&puzzle), size)); puzzle, size);
    }
}

// Checks: find_hidden_sets

/// Every step that removes something is found, in any order.
#[test]
fn new_positions_have_their_hidden_sets() {
    for (puzzle, size) in samples::<Grid>("stalled").into_iter().zip([2, 3].into_iter().cycle()) {
        ask!(sorted(find_hidden_sets(&Sheet::new(&puzzle), size)); puzzle, size);
    }
}
