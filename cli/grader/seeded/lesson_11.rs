use super::*;

// Checks: Budget::spend

/// A payment that is too large fails, and nothing is spent.
#[test]
fn any_payments_are_made_or_refused() {
    let mut dice = Dice::new();
    for _ in 0..50 {
        let (limit, payments) = (dice.word() % 60, [(); 4].map(|()| dice.word() % 30));
        let budget = &mut Budget::new(limit);
        ask!(payments.map(|nodes| (budget.spend(nodes), budget.spent())); limit, payments);
    }
}

// Checks: try_digit

/// It makes a copy with the digit, for one node and one note.
#[test]
fn any_digit_is_tried_in_any_blank() {
    let mut dice = Dice::new();
    for grid in samples::<Grid>("proper gentle") {
        let cell = dice.pick(Cell::all().filter(|&cell| grid[cell].is_none()));
        let (digit, limit) = (dice.pick(Digit::all()), dice.word() % 4);
        let budget = &mut Budget::with_notes(limit);
        ask!((try_digit(&grid, cell, digit, budget), budget.spent(), budget.notes()); grid, cell, digit, limit);
    }
}
