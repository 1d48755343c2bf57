use super::*;

// Checks: put_lane, take_lane, Job::visit, solve_in_lanes

/// Each answer goes to its own puzzle, and the number of nodes is that of `solve_sweeps`.
#[test]
fn new_batches_are_solved() {
    for batch in samples::<Grid>("stalled impossible several clashing").chunks(19) {
        let budget = &mut Budget::default();
        ask!((solve_many(batch, budget), budget.spent()); batch);
    }
}
