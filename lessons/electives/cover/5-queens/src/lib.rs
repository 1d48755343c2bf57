//! A new kind of puzzle needs only a new table. The search stays the same.

mod board;

pub use board::draw_queens;
pub use elective_cover_4::*;

/// The four items that a queen covers on an `n` × `n` board: her row, her column, her rising
/// diagonal and her falling diagonal. Rows and columns count from 0, starting at the top left.
///
/// The items are numbered in this order: the `n` rows, the `n` columns, the `2n - 1` rising
/// diagonals starting at the top left corner, and the `2n - 1` falling diagonals starting at the
/// top right corner.
pub fn queen_items(n: usize, row: usize, column: usize) -> [usize; 4] {
    let (first_rising, first_falling) = (2 * n, 4 * n - 1);
    let from_the_right = n - 1 - column;
    [row, n + column, first_rising + row + column, first_falling + row + from_the_right]
}

/// The table for `n` queens, where `n` is at least 1.
///
/// The first options are the squares, row by row. After them, each diagonal has a slack option,
/// which covers only that diagonal. The slack options are in the same order as their items.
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

/// The column of the queen in each row, starting with the top row.
///
/// `chosen` is an exact cover of [`queens_table`]. Its options may be in any order.
pub fn queen_columns(n: usize, chosen: &[usize]) -> Vec<usize> {
    let mut columns = vec![0; n];
    for &option in chosen {
        if option < n * n {
            columns[option / n] = option % n;
        }
    }
    columns
}
