//! Filling a board with a set of pieces. The design is yours.

mod shapes;

pub use elective_cover_5::*;
pub use shapes::{PENTOMINOES, Shape, Square, Tiling, draw_tiling, pentominoes, rectangle, shape};

/// The ways to fill `board` with `pieces`, in any order: all of them, or `limit` different ones if
/// there are more.
///
/// A tiling uses each piece exactly once, and covers each square of the board exactly once. A piece
/// may be moved, turned and flipped. In a tiling, entry `i` is the set of squares that `pieces[i]`
/// covers. Every piece has at least one square.
///
/// The search pays one node at the start, and one for each guess.
///
/// # Errors
///
/// [`GaveUp`] if the budget runs out first.
pub fn tilings(
    board: &Shape,
    pieces: &[Shape],
    limit: u64,
    budget: &mut Budget,
) -> Result<Vec<Tiling>, GaveUp> {
    use std::collections::BTreeSet;

    /// The piece after each of four quarter turns, and the mirror image of each of those.
    fn orientations(piece: &Shape) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let mut turned = piece.clone();
        for _ in 0..4 {
            turned = turned.iter().map(|&(row, column)| (column, -row)).collect();
            shapes.push(turned.clone());
            shapes.push(turned.iter().map(|&(row, column)| (row, -column)).collect());
        }
        shapes
    }

    /// The shape, moved so that its first square is on `target`.
    fn moved_to(shape: &Shape, target: Square) -> Shape {
        let first = shape.first().expect("every piece has a square");
        let (down, across) = (target.0 - first.0, target.1 - first.1);
        shape.iter().map(|&(row, column)| (row + down, column + across)).collect()
    }

    /// Every place where the piece fits on the board. This is a set, because several orientations
    /// of a symmetrical piece cover the same squares.
    fn places(board: &Shape, piece: &Shape) -> BTreeSet<Shape> {
        let mut places = BTreeSet::new();
        for shape in orientations(piece) {
            for &target in board {
                let place = moved_to(&shape, target);
                if place.is_subset(board) {
                    places.insert(place);
                }
            }
        }
        places
    }

    // The items are the squares of the board, and then the pieces. An option is one piece in one
    // place, and `meanings[option]` says which piece and which place.
    let squares: Vec<Square> = board.iter().copied().collect();
    let mut table = Table { items: squares.len() + pieces.len(), options: Vec::new() };
    let mut meanings = Vec::new();
    for (number, piece) in pieces.iter().enumerate() {
        for place in places(board, piece) {
            let mut items: Vec<usize> =
                (0..squares.len()).filter(|&item| place.contains(&squares[item])).collect();
            items.push(squares.len() + number);
            table.options.push(items);
            meanings.push((number, place));
        }
    }

    let mut found = Vec::new();
    each_cover(&mut Links::new(&table), limit, budget, &mut |chosen| {
        let mut tiling = vec![Shape::new(); pieces.len()];
        for &option in chosen {
            let (number, place) = &meanings[option];
            tiling[*number] = place.clone();
        }
        found.push(tiling);
    })?;
    Ok(found)
}
