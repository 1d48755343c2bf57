//! The SVG format: one picture, with its panels one below the other.

use solver_core::Sudoku;
use solver_core::format::{Drawing, Highlights};

/// A board and its caption. A panel takes much less memory than its drawing, so it is drawn only at
/// the end of the run.
pub struct Panel {
    puzzle: Sudoku,
    highlights: Highlights,
    caption: String,
}

impl Panel {
    pub fn new(puzzle: &Sudoku, highlights: Highlights, caption: String) -> Panel {
        Panel { puzzle: puzzle.clone(), highlights, caption }
    }

    fn drawing(&self) -> Drawing {
        let mut drawing = Drawing::of(&self.puzzle, &self.highlights);
        drawing.caption(&self.caption);
        // Some variants, such as anti-knight, do not show on the board.
        let variants = self.puzzle.variant_names();
        if !variants.is_empty() {
            drawing.caption(&format!("Rules: {}", variants.join(", ")));
        }
        drawing.caption(&self.puzzle.legend());
        drawing
    }
}

pub(super) fn to_svg(panels: &[Panel]) -> String {
    let mut all = Drawing::default();
    panels.iter().for_each(|panel| all.append(panel.drawing(), 30.0));
    all.to_svg()
}
