//! Draws a puzzle's grids and pencil marks as text, in colour if that is wanted.

use anstyle::{AnsiColor, Style};
use solver_core::logic::{Position, Step};
use solver_core::report::Finding;
use solver_core::{Boxed, Cell, Grid};

use super::highlight::highlighted;
use super::panel::Content;

const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();
const WRONG: Style = AnsiColor::Red.on_default().bold();
const FAINT: Style = Style::new().dimmed();

/// Draws pictures of one puzzle, in which its givens are bold and any that clash are red.
pub struct Painter<'a> {
    pub givens: &'a Grid,
    clashing: Vec<Cell>,
    coloured: bool,
}

impl<'a> Painter<'a> {
    pub(super) fn new(givens: &'a Grid, finding: Finding, coloured: bool) -> Painter<'a> {
        let clashing = match finding {
            Finding::Invalid(clash) => vec![clash.first, clash.second],
            _ => Vec::new(),
        };
        Painter { givens, clashing, coloured }
    }

    /// The same for another puzzle, which has no clash.
    pub(super) fn with_givens<'b>(&self, givens: &'b Grid) -> Painter<'b> {
        Painter::new(givens, Finding::Valid, self.coloured)
    }

    pub fn boxed(&self, grid: &Grid) -> String {
        self.paint(Boxed(grid).to_string(), &self.clashing)
    }

    pub fn draw(&self, content: &Content) -> String {
        match content {
            Content::Filled(grid) => self.boxed(grid),
            Content::Flawed(grid, cell) => self.paint(Boxed(grid).to_string(), &[*cell]),
            Content::Marks(marks) => self.paint(marks.to_string(), &self.clashing),
            Content::Step(taken) => self.step(&taken.0, &taken.1),
        }
    }

    /// The pencil marks of `position`, with `step` picked out.
    pub fn step(&self, position: &Position, step: &Step) -> String {
        highlighted(position, step, self.coloured)
    }

    /// Colours a boxed grid or pencil marks. Each word that is not part of the frame is a cell.
    fn paint(&self, picture: String, wrong: &[Cell]) -> String {
        if !self.coloured {
            return picture;
        }
        let mut cells = Cell::all();
        let mut painted = String::new();
        for piece in picture.split_inclusive([' ', '\n']) {
            let word = piece.trim_end();
            let is_cell = !word.is_empty() && !word.starts_with(['+', '|']);
            let style = match is_cell.then(|| cells.next()).flatten() {
                _ if word.is_empty() => Style::new(),
                Some(cell) if wrong.contains(&cell) => WRONG,
                Some(cell) if self.givens[cell].is_some() => GIVEN,
                Some(_) if word != "." => FOUND,
                _ => FAINT,
            };
            painted += &format!("{style}{word}{style:#}{}", &piece[word.len()..]);
        }
        painted
    }
}
