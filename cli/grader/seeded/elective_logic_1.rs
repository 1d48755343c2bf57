use super::*;

// Checks: Sheet::places, find_naked_singles, find_hidden_singles

/// Every single is found, in any order.
#[test]
fn new_puzzles_have_their_singles() {
    for puzzle in samples::<Grid>("proper gentle") {
        ask!(sorted(find_naked_singles(&Sheet::new(&puzzle))); puzzle);
        ask!(sorted(find_hidden_singles(&Sheet::new(&puzzle))); puzzle);
    }
}

// Checks: Sheet::apply

/// An effect changes the sheet, and no further conclusions are drawn.
#[test]
fn any_mark_is_placed_or_removed() {
    let mut dice = Dice::new();
    for puzzle in samples::<Grid>("proper") {
        let sheet = Sheet::new(&puzzle);
        let cell = dice.pick(Cell::all().filter(|&cell| puzzle[cell].is_none()));
        let mark = Mark { cell, digit: dice.pick(sheet.pencil[cell]) };
        for (mut sheet, effect) in
            [(sheet, Effect::Place(mark)), (sheet, Effect::Remove(vec![mark]))]
        {
            ask!({ sheet.apply(&effect); sheet }; puzzle, effect);
        }
    }
}
