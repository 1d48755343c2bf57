//! The results on other boards that several commands share.

use serde_json::{Value as Json, json};
use solver_core::boards::{Board, Explanation, Values};
use solver_core::format::Drawing;
use solver_core::report::Finding;

use super::answer::Answer;
use super::line::on_one_line;
use super::panel::Panel;

/// The puzzle itself: its line, or f-puzzles JSON if a line cannot hold it.
pub struct BoardGivens<'a>(pub &'a Board);

impl Answer for BoardGivens<'_> {
    fn line(&self) -> String {
        self.0.kind().map_or_else(|| self.0.to_fpuzzles(), |_| self.0.givens().to_string())
    }

    fn caption(&self, finding: Finding) -> String {
        match finding {
            Finding::Conflict => finding.to_string(),
            _ => format!("{}, {} clues", self.0.description(), self.0.givens().filled().count()),
        }
    }
}

/// One solution.
impl Answer for Values {
    fn line(&self) -> String {
        self.to_string()
    }

    fn json_fields(&self) -> Json {
        json!({"solution": self.line()})
    }

    fn caption(&self, finding: Finding) -> String {
        finding.to_string()
    }

    fn values<'a>(&'a self, _: &'a Board) -> &'a Values {
        self
    }
}

impl Answer for Explanation {
    fn line(&self) -> String {
        self.to_string()
    }

    fn json_fields(&self) -> Json {
        json!(self)
    }

    fn csv_fields(&self) -> Json {
        let steps = on_one_line(&Vec::from_iter(self.numbered_steps()).join("\n"));
        json!({"level": self.level, "steps": steps})
    }

    fn caption(&self, _: Finding) -> String {
        self.level.to_string()
    }

    fn board_grid(&self, board: &Board) -> String {
        format!("{board}\n{self}\n{}", board.to_text(&self.solution))
    }

    fn board_panels(&self, board: &Board, _caption: String) -> Vec<Panel> {
        let positions = board.positions(board.givens().clone(), &self.steps);
        let steps = positions
            .iter()
            .zip(&self.steps)
            .map(|(at, step)| Drawing::of_board_step(board, at, step));
        let end = (Drawing::of_board(board, &self.solution), self.summary());
        steps
            .zip(self.numbered_steps())
            .chain([end])
            .map(|(it, words)| Panel::drawn(it, words))
            .collect()
    }
}
