//! The SVG format: one picture, with the panels one below the other.

use solver_core::format::Drawing;

use super::answer::Answer;
use super::panel::Panel;
use super::row::Row;

pub(super) fn panels(row: &Row, answer: &dyn Answer) -> Vec<Panel> {
    let caption = format!("{}: {}", row.origin, answer.caption(row.finding));
    match (row.puzzle, row.board) {
        (Some(givens), _) => answer.panels(givens, caption),
        (None, Some(board)) => answer.board_panels(board, caption),
        (None, None) => Vec::new(),
    }
}

pub(super) fn of_panels(panels: &[Panel]) -> String {
    let mut all = Drawing::default();
    for panel in panels {
        let mut drawing = panel.drawing();
        drawing.caption(&panel.caption);
        all.append(drawing, 30.0);
    }
    all.to_svg()
}
