//! A board of any kind, drawn as text.

use std::fmt;

use crate::boards::{Board, Rule, Square, Values};

impl Board {
    /// These values in its frame. Beneath that are its cages, and its extra regions if they have no
    /// name. Values of another size are drawn in plain boxes.
    pub fn to_text(&self, values: &Values) -> String {
        if values.side() != self.side() {
            return Board::from(values.clone()).to_string();
        }
        let (side, width) = (self.side(), self.side().to_string().len());
        let region = |row: usize, column: usize| {
            (row < side && column < side).then(|| self.regions()[row * side + column])
        };
        let has_wall_above =
            |row: usize, column| region(row.wrapping_sub(1), column) != region(row, column);
        let has_wall_before =
            |row, column: usize| region(row, column.wrapping_sub(1)) != region(row, column);
        // Only the lines that have a wall somewhere take up room.
        let is_walled = Vec::from_iter(
            (0..=side).map(|column| (0..side).any(|row| has_wall_before(row, column))),
        );

        let mut lines = Vec::new();
        for row in 0..=side {
            let (mut rule, mut cells) = (String::new(), String::new());
            for column in 0..=side {
                let stroke = if has_wall_above(row, column) { "-" } else { " " };
                if is_walled[column] {
                    let is_corner = has_wall_before(row, column)
                        || has_wall_before(row.wrapping_sub(1), column);
                    rule.extend([if is_corner { "+" } else { stroke }, stroke]);
                    cells += if has_wall_before(row, column) { "| " } else { "  " };
                }
                rule += &stroke.repeat(width + 1);
                if row < side && column < side {
                    let value = Some(values[Square { row, column }]).filter(|&it| it != 0);
                    cells += &format!("{:>width$} ", value.map_or(".".into(), |it| it.to_string()));
                }
            }
            lines.extend(rule.contains('-').then(|| rule.trim_end().to_string()));
            lines.extend((row < side).then(|| cells.trim_end().to_string()));
        }
        let is_named = self.variant_names().contains(&"windoku");
        let names =
            |squares: &[Square]| Vec::from_iter(squares.iter().map(Square::to_string)).join(" ");
        lines.extend(self.rules().iter().filter_map(|rule| match rule {
            Rule::Cage(squares, Some(sum)) => Some(format!("cage of {sum}: {}", names(squares))),
            Rule::Cage(squares, None) => Some(format!("cage: {}", names(squares))),
            Rule::ExtraRegion(squares) if !is_named => Some(format!("region: {}", names(squares))),
            _ => None,
        }));
        lines.join("\n")
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.to_text(self.givens()))
    }
}
