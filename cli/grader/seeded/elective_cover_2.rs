use super::*;

// Checks: options_for, scarcest, after_choosing, extend_cover

/// The scarcest item's options are tried in ascending order, and only a guess costs a node.
#[test]
fn new_tables_have_their_covers() {
    let mut dice = Dice::new();
    for _ in 0..30 {
        let option = |_| (0..7).filter(|_| dice.below(3) == 0).collect::<Vec<usize>>();
        let options = (0..16).map(option).filter(|items| !items.is_empty()).collect();
        let (table, budget) = (Table { items: 7, options }, &mut Budget::default());
        ask!((all_covers(&table, budget), budget.spent()); table);
    }
}
