//! How a command's result looks in each format, and the results that several commands share.

use serde_json::Value as Json;
use solver_core::Grid;
use solver_core::boards::{Board, Values};
use solver_core::format::{Drawing, to_line};
use solver_core::report::Finding;

use super::painter::Painter;
use super::panel::{Content, Panel};

/// What a command found out about one puzzle. Only [`line`](Answer::line) is required.
pub trait Answer {
    /// The answer in the line format, with no newline at its end.
    fn line(&self) -> String;

    /// Appends that line to `text`. An answer that is printed by the million avoids the `String`.
    fn write_line(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self.line().as_bytes());
    }

    /// The value of the column `solution`. It is written by the million, so it skips `json_fields`.
    fn solution(&self) -> Option<&Grid> {
        None
    }

    /// An object with the values of the command's other columns. A missing one is `null`.
    fn json_fields(&self) -> Json {
        Json::Null
    }

    /// The same for CSV, which cannot hold lists or objects.
    fn csv_fields(&self) -> Json {
        self.json_fields()
    }

    /// A few words to go with a picture, in the grid and SVG formats.
    fn caption(&self, _finding: Finding) -> String {
        self.line()
    }

    /// What the picture shows, in both of those.
    fn content(&self, givens: &Grid) -> Content {
        Content::Filled(*givens)
    }

    /// All that stands under the caption in the grid format, for an answer that is not one picture.
    fn grid(&self, painter: &Painter) -> Option<String> {
        Some(painter.draw(&self.content(painter.givens)))
    }

    /// The same for the SVG format.
    fn panels(&self, givens: &Grid, caption: String) -> Vec<Panel> {
        vec![Panel::new(givens, self.content(givens), caption)]
    }

    /// On another kind of board, these three take the place of the last three.
    fn values<'a>(&'a self, board: &'a Board) -> &'a Values {
        board.givens()
    }

    fn board_grid(&self, board: &Board) -> String {
        board.to_text(self.values(board))
    }

    fn board_panels(&self, board: &Board, caption: String) -> Vec<Panel> {
        vec![Panel::drawn(Drawing::of_board(board, self.values(board)), caption)]
    }
}

/// A verdict's word is the answer of `check`, and stands in for any answer that cannot be given.
impl Answer for Finding {
    fn line(&self) -> String {
        self.name().to_string()
    }

    #[inline(always)]
    fn write_line(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self.name().as_bytes());
    }
}

/// One solution of the puzzle.
pub struct Solution<'a>(pub &'a Grid);

impl Answer for Solution<'_> {
    fn line(&self) -> String {
        self.0.to_string()
    }

    #[inline(always)]
    fn write_line(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(to_line(self.0).as_ref());
    }

    fn solution(&self) -> Option<&Grid> {
        Some(self.0)
    }

    fn caption(&self, finding: Finding) -> String {
        finding.to_string()
    }

    fn content(&self, _: &Grid) -> Content {
        Content::Filled(*self.0)
    }
}

/// The puzzle itself.
pub struct Givens<'a>(pub &'a Grid);

impl Answer for Givens<'_> {
    fn line(&self) -> String {
        self.0.to_string()
    }

    #[inline(always)]
    fn write_line(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(to_line(self.0).as_ref());
    }

    fn caption(&self, finding: Finding) -> String {
        match finding {
            Finding::Invalid(_) => finding.to_string(),
            _ => format!("{} clues", self.0.clue_count()),
        }
    }
}

/// Another puzzle that was made from this one.
pub struct Derived {
    pub column: &'static str,
    pub grid: Grid,
}

impl Answer for Derived {
    fn line(&self) -> String {
        self.grid.to_string()
    }

    #[inline(always)]
    fn write_line(&self, text: &mut Vec<u8>) {
        Givens(&self.grid).write_line(text);
    }

    fn json_fields(&self) -> Json {
        Json::from_iter([(self.column, self.line())])
    }

    fn caption(&self, finding: Finding) -> String {
        format!("{}, {}", self.column, Givens(&self.grid).caption(finding))
    }

    fn grid(&self, painter: &Painter) -> Option<String> {
        Some(painter.with_givens(&self.grid).boxed(&self.grid))
    }

    fn panels(&self, _: &Grid, caption: String) -> Vec<Panel> {
        Givens(&self.grid).panels(&self.grid, caption)
    }
}
