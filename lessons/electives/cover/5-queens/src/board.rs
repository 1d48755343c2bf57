//! Drawing a board of queens.

/// Draws a board with a `Q` for each queen and a dot for each empty square. `columns` has the
/// column of the queen in each row.
pub fn draw_queens(columns: &[usize]) -> String {
    let row = |&queen: &usize| {
        let squares = (0..columns.len()).map(|column| if column == queen { "Q" } else { "." });
        squares.collect::<Vec<_>>().join(" ")
    };
    columns.iter().map(row).collect::<Vec<_>>().join("\n")
}
