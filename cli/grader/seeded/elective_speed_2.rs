use super::*;

// Checks: tally, lone_places

/// `tally` and `lone_places` work on any sets of cells.
#[test]
fn any_boards_are_tallied() {
    let mut dice = Dice::new();
    for rarity in [2, 3, 4].repeat(8) {
        let boards = [(); 9].map(|()| dice.bits(81, rarity));
        ask!(tally(&boards); boards);
        ask!(boards.map(lone_places); boards);
    }
}

// Checks: settle_bitboards

/// Naked and hidden singles are applied until nothing changes.
#[test]
fn new_puzzles_settle() {
    for puzzle in samples::<Grid>("proper several impossible clashing") {
        ask!(settle_bitboards(to_bitboards(&puzzle)); puzzle);
    }
}
