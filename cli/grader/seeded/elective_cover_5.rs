use super::*;

// Checks: queen_items, queens_table

/// The squares come first, and then the slack.
#[test]
fn any_board_has_its_table() {
    let mut dice = Dice::new();
    for _ in 0..6 {
        let n = 1 + dice.below(14);
        ask!(queens_table(n); n);
    }
}

// Checks: queen_columns

/// The options come in any order, with the slack mixed in.
#[test]
fn any_cover_gives_its_queens() {
    let mut dice = Dice::new();
    for n in 4..12 {
        let (links, mut chosen) = (&mut Links::new(&queens_table(n)), Vec::new());
        let mut keep = |cover: &[usize]| chosen = cover.to_vec();
        each_cover(links, 1 + dice.word() % 30, &mut Budget::default(), &mut keep).unwrap();
        let turn = dice.below(chosen.len());
        chosen.rotate_left(turn);
        ask!(queen_columns(n, &chosen); n, chosen);
    }
}
