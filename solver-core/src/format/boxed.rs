//! A board drawn as text, with a wall around each of its regions.

use crate::{Alphabet, Square, Sudoku, Values};

impl Sudoku {
    /// Draws `values` as text in this puzzle's boxes or regions, below the puzzle's
    /// [statements](Sudoku::statements).
    ///
    /// For example, `sudoku.to_boxed(&solution)` shows a solution. If `values` is for a board of
    /// another size, it is drawn in the usual boxes for that size.
    pub fn to_boxed(&self, values: &Values) -> String {
        if values.side() != self.side() {
            return Sudoku::from(values.clone()).to_boxed(values);
        }
        let mut lines = self.statements();
        lines.push(self.frame_of(values));
        lines.join("\n")
    }

    /// Draws `values` as [`to_boxed`](Sudoku::to_boxed) does, but without the statements above the
    /// grid.
    pub fn frame_of(&self, values: &Values) -> String {
        let alphabet = self.givens().alphabet();
        let width = self.symbol_width();
        let cell = |square| match values.get(square) {
            Some(value) => format!("{:>width$}", alphabet.symbol(value)),
            None => format!("{:>width$}", '.'),
        };
        self.frame(|_| width, cell)
    }

    /// Returns how many characters the puzzle's widest value needs in a boxed grid: 1 or 2.
    pub fn symbol_width(&self) -> usize {
        if self.side() > 9 && self.givens().alphabet() == Alphabet::Standard { 2 } else { 1 }
    }

    /// Draws the walls of the puzzle's boxes or regions around cell texts of your own.
    ///
    /// `cell` returns the text for each cell, and `width` returns the width of each column. Each
    /// text must be exactly as wide as its column when it is shown on a terminal. It may contain
    /// colour codes. The result has no line ending after its last line.
    pub fn frame(
        &self,
        width: impl Fn(usize) -> usize,
        mut cell: impl FnMut(Square) -> String,
    ) -> String {
        let (side, regions) = (self.side(), self.regions());
        let region = |row: usize, column: usize| {
            (row < side && column < side).then(|| regions[row * side + column])
        };
        let has_wall_above =
            |row: usize, column| region(row.wrapping_sub(1), column) != region(row, column);
        let has_wall_before =
            |row, column: usize| region(row, column.wrapping_sub(1)) != region(row, column);
        // Leave space between two columns only if there is a wall somewhere between them.
        let is_walled: Vec<bool> =
            (0..=side).map(|column| (0..side).any(|row| has_wall_before(row, column))).collect();

        let mut text = String::new();
        let end_line = |text: &mut String| {
            text.truncate(text.trim_end().len());
            text.push('\n');
        };
        for row in 0..=side {
            if (0..side).any(|column| has_wall_above(row, column)) {
                for (column, &is_walled) in is_walled.iter().enumerate() {
                    let stroke = if has_wall_above(row, column) { '-' } else { ' ' };
                    if is_walled {
                        let is_corner = has_wall_before(row, column)
                            || has_wall_before(row.wrapping_sub(1), column);
                        text.extend([if is_corner { '+' } else { stroke }, stroke]);
                    }
                    if column < side {
                        text.extend(std::iter::repeat_n(stroke, width(column) + 1));
                    }
                }
                end_line(&mut text);
            }
            for column in (0..=side).filter(|_| row < side) {
                if is_walled[column] {
                    text += if has_wall_before(row, column) { "| " } else { "  " };
                }
                if column < side {
                    text += &cell(Square::at(row * side + column, side));
                    text.push(' ');
                }
            }
            end_line(&mut text);
        }
        text.pop();
        text
    }
}
