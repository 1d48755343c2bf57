use super::*;

// Checks: items_of, options_of, grid_of

/// Each candidate is an option, and covers four items.
#[test]
fn new_puzzles_have_their_table() {
    for puzzle in samples::<Grid>("gentle") {
        let marks = CandidateGrid::new(&puzzle);
        ask!(sudoku_table(&marks); puzzle);
        ask!(grid_of(&options_of(&marks), &[50, 3, 20]); puzzle);
    }
}

// Checks: is_exact_cover

/// No item may be left out, and none covered twice.
#[test]
fn any_choice_of_options_is_judged() {
    let (mut dice, table) = (Dice::new(), Table::from_words(4, "A B C D AB CD BC ABD"));
    for _ in 0..200 {
        let chosen: Vec<usize> = (0..8).filter(|_| dice.below(3) == 0).collect();
        ask!(is_exact_cover(&table, &chosen); table, chosen);
    }
}
