//! Drawing a board of queens.

/// A line for each row, with a `Q` in that row's column and a dot in the others.
pub fn draw_queens(columns: &[usize]) -> String {
    let row = |&queen: &usize| {
        let squares = (0..columns.len()).map(|column| if column == queen { "Q" } else { "." });
        Vec::from_iter(squares).join(" ")
    };
    Vec::from_iter(columns.iter().map(row)).join("\n")
}
