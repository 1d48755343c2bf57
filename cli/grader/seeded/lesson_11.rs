use super::*;

// Checks: Budget::spend

/// If a payment is more than the budget has left, the payment fails and nothing is spent.
#[test]
fn a_budget_accepts_or_refuses_any_payment() {
    let mut dice = Dice::new();
    for _ in 0..50 {
        let (limit, payments) = (dice.word() % 60, [(); 4].map(|()| dice.word() % 30));
        let budget = &mut Budget::new(limit);
        ask!(payments.map(|nodes| (budget.spend(nodes), budget.spent())); limit, payments);
    }
}

// Checks: try_digit

/// The result is a copy of the grid with the digit in the cell. This costs one node, and is noted
/// as a guess.
#[test]
fn any_digit_can_be_tried_in_any_blank() {
    let mut dice = Dice::new();
    for grid in samples::<Grid>("proper gentle") {
        let cell = dice.pick(Cell::all().filter(|&cell| grid[cell].is_none()));
        let (digit, limit) = (dice.pick(Digit::all()), dice.word() % 4);
        let budget = &mut Budget::with_notes(limit);
        ask!((try_digit(&grid, cell, digit, budget), budget.spent(), budget.notes()); grid, cell, digit, limit);
    }
}
