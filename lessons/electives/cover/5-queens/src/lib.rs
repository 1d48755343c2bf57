//! A new puzzle needs only a new table. "At most once" is "exactly once" with a way to opt out.

mod board;

pub use board::draw_queens;
pub use elective_cover_4::*;

/// The items that a queen covers on an `n` × `n` board: her row, her column, her rising diagonal
/// and her falling one. Rows and columns count from 0, at the top left.
///
/// The items are `n` rows, `n` columns, `2n - 1` rising diagonals from the top left corner on, and
/// `2n - 1` falling diagonals from the top right corner on.
pub fn queen_items(n: usize, row: usize, column: usize) -> [usize; 4] {
    let (first_rising, first_falling) = (2 * n, 4 * n - 1);
    let from_the_right = n - 1 - column;
    [row, n + column, first_rising + row + column, first_falling + row + from_the_right]
}

/// The table for `n` queens, where `n` is at least 1.
///
/// First comes an option for each square, row by row. Then each diagonal, in the order of the
/// items, has a slack option that covers it alone.
pub fn queens_table(n: usize) -> Table {
    let items = 6 * n - 2;
    let mut options = Vec::new();
    for row in 0..n {
        for column in 0..n {
            options.push(queen_items(n, row, column).to_vec());
        }
    }
    for diagonal in 2 * n..items {
        options.push(vec![diagonal]);
    }
    Table { items, options }
}

/// The column of each row's queen, from the top, in an exact cover of [`queens_table`].
pub fn queen_columns(n: usize, chosen: &[usize]) -> Vec<usize> {
    let mut columns = vec![0; n];
    for &option in chosen {
        if option < n * n {
            columns[option / n] = option % n;
        }
    }
    columns
}
