use super::*;

// Checks: tilings

/// Each piece is used once, and may be moved, turned and flipped. The tilings may be in any order.
#[test]
fn new_boards_have_their_tilings() {
    let mut dice = Dice::new();
    for _ in 0..12 {
        // The board is made from four pieces that grow at random, so it has at least one tiling.
        let (mut free, mut pieces) = (rectangle(4, 5), Vec::new());
        for size in [5, 4, 4, 3] {
            let mut piece = Shape::new();
            for _ in 0..size {
                let touches = |&(row, column): &Square| {
                    let distance =
                        |other: &Square| other.0.abs_diff(row) + other.1.abs_diff(column);
                    piece.is_empty() || piece.iter().any(|other| distance(other) == 1)
                };
                let next: Vec<Square> = free.iter().copied().filter(touches).collect();
                if !next.is_empty() {
                    let square = dice.pick(next);
                    free.remove(&square);
                    piece.insert(square);
                }
            }
            pieces.push(piece);
        }
        let board = &rectangle(4, 5) - &free;
        // Mirror every second piece in its diagonal, so that the search has to flip it back.
        for piece in pieces.iter_mut().step_by(2) {
            *piece = piece.iter().map(|&(row, column)| (column, row)).collect();
        }
        let drawn = |found: Vec<Tiling>| sorted(found.iter().map(|one| draw_tiling(one, "ABCD")));
        ask!(tilings(&board, &pieces, u64::MAX, &mut Budget::default()).map(drawn); board, pieces);
    }
}
