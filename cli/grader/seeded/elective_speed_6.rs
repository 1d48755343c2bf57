use super::*;

// Checks: count_all

/// The count is exact for any puzzle. These are solved grids with 52 random cells erased.
#[test]
fn new_puzzles_with_many_solutions_are_counted() {
    let mut dice = Dice::new();
    for mut puzzle in samples::<Grid>("full").repeat(2) {
        for _ in 0..52 {
            let clue = dice.pick(Cell::all().filter(|&cell| puzzle[cell].is_some()));
            puzzle[clue] = None;
        }
        ask!(count_all(&puzzle, &mut Budget::new(1_000_000_000)); puzzle);
    }
}

/// A proper puzzle has one solution. An impossible puzzle has none, and so has one with a clash.
#[test]
fn new_puzzles_with_one_solution_or_none_are_counted() {
    for puzzle in samples::<Grid>("full gentle impossible clashing") {
        ask!(count_all(&puzzle, &mut Budget::new(1_000_000_000)); puzzle);
    }
}
