//! Boards, pieces and tilings, and how to write them as text.

use std::collections::BTreeSet;

/// The row and the column of a square. Rows count downwards, and columns count to the right.
pub type Square = (i32, i32);

/// A set of squares. A board is a shape, and so is a piece.
pub type Shape = BTreeSet<Square>;

/// For each piece in turn, the squares of the board that it covers.
pub type Tiling = Vec<Shape>;

/// The twelve pentominoes. Each has a letter as its name, and a picture for [`shape`].
pub const PENTOMINOES: [(char, &str); 12] = [
    ('F', ".##/##./.#."),
    ('I', "#####"),
    ('L', "####/#..."),
    ('N', "##../.###"),
    ('P', "###/##."),
    ('T', "###/.#./.#."),
    ('U', "#.#/###"),
    ('V', "#../#../###"),
    ('W', "#../##./.##"),
    ('X', ".#./###/.#."),
    ('Y', "####/.#.."),
    ('Z', "##./.#./.##"),
];

/// The shape in a picture such as `"##/#."`, which has the squares (0, 0), (0, 1) and (1, 0).
///
/// A `#` is a square, a dot is a gap, and a `/` starts the next row.
pub fn shape(picture: &str) -> Shape {
    let mut squares = Shape::new();
    for (row, line) in (0..).zip(picture.split('/')) {
        for (column, symbol) in (0..).zip(line.chars()) {
            if symbol == '#' {
                squares.insert((row, column));
            }
        }
    }
    squares
}

/// A rectangle whose top left square is (0, 0).
pub fn rectangle(rows: i32, columns: i32) -> Shape {
    (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))).collect()
}

/// The pentominoes whose letters are in `names`, such as `"FPU"`, in alphabetical order.
pub fn pentominoes(names: &str) -> Vec<Shape> {
    let named = PENTOMINOES.iter().filter(|(name, _)| names.contains(*name));
    named.map(|(_, picture)| shape(picture)).collect()
}

/// Draws a tiling with a line for each row, starting at the square (0, 0). Each piece is drawn with
/// its letter in `names`, and any other square with a dot.
pub fn draw_tiling(tiling: &[Shape], names: &str) -> String {
    let squares = || tiling.iter().flatten();
    let last_row = squares().map(|&(row, _)| row).max().unwrap_or(0);
    let last_column = squares().map(|&(_, column)| column).max().unwrap_or(0);
    let letter = |square: Square| {
        let found = tiling.iter().zip(names.chars()).find(|(piece, _)| piece.contains(&square));
        found.map_or('.', |(_, name)| name)
    };
    let line = |row| (0..=last_column).map(|column| letter((row, column))).collect::<String>();
    (0..=last_row).map(line).collect::<Vec<_>>().join("\n")
}
