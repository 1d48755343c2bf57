//! A Sudoku board in a figure. The library draws the board, and this file restyles the shapes to
//! match the other figures. It also adds badges and captions, and can show only the top rows.

use std::fmt::Display;
use std::sync::LazyLock;

use solver_core::format::{Drawing, Highlights, Ink, Shape};
use solver_core::logic::Candidate;
use solver_core::{Cell, Digit, Sudoku, Values};

use super::{Point, SMALL, Svg};

/// How far the middle of a digit is above its baseline, as a share of its size.
const ABOVE_BASELINE: f32 = 0.36;

/// The width of the row numbers, and the height of the column numbers.
const BORDER: Point = (14.0, 19.0);

/// The area of a canvas in which a board is drawn. Anything below the first `rows` rows is left
/// out.
pub struct Board<'a> {
    pub svg: &'a mut Svg,
    corner: Point,
    /// The side of one cell.
    side: f32,
    rows: usize,
    columns: usize,
}

impl Svg {
    /// A canvas that is just large enough for the top `rows` of a board at `(2, 2)`, and a caption.
    pub fn for_captioned_board(side: f32, rows: usize) -> Svg {
        Svg::new(9.0 * side + 4.0, side * rows as f32 + 32.0)
    }

    pub fn board(&mut self, corner: Point, side: f32) -> Board<'_> {
        self.top_rows(corner, side, 9)
    }

    pub fn top_rows(&mut self, corner: Point, side: f32, rows: usize) -> Board<'_> {
        Board { svg: self, corner, side, rows, columns: 9 }
    }
}

/// Highlights that start with some tinted cells.
pub fn shaded(cells: impl IntoIterator<Item = Cell>, ink: Ink) -> Highlights {
    Highlights::default().with_shade(cells, ink)
}

/// Converts the lessons' `Cell` and `Digit` to the library's `Candidate`.
pub fn mark(cell: Cell, digit: Digit) -> Candidate {
    Candidate { cell: cell.into(), digit: digit.get() }
}

impl Board<'_> {
    /// Draws a puzzle of up to 9 × 9. Its clues are bold, and any other digits are blue.
    ///
    /// The rows and columns are numbered from 1, as in `r5c3`. The numbers need an empty margin of
    /// [`BORDER`] to the left of the board and above it. If the board is at the edge of the canvas,
    /// the canvas grows to hold the numbers.
    pub fn draw(&mut self, clues: impl Into<Values>, highlights: Highlights) -> &mut Self {
        self.draw_unnumbered(clues, highlights);
        let ((left, top), side) = (self.corner, self.side);
        let middle = |number: usize| side * (number as f32 - 0.5);
        for column in 1..=self.columns {
            self.svg.text((left + middle(column), top - 10.0), SMALL, "coordinate", column);
        }
        for row in 1..=self.rows {
            self.svg.text((left - 8.0, top + middle(row)), SMALL, "coordinate", row);
        }
        self.svg.include((left - BORDER.0, top - BORDER.1));
        self
    }

    /// Draws a puzzle for a figure that labels the rows and columns in its own way.
    pub fn draw_unnumbered(
        &mut self,
        clues: impl Into<Values>,
        highlights: Highlights,
    ) -> &mut Self {
        let puzzle = Sudoku::from(clues.into());
        (self.rows, self.columns) = (self.rows.min(puzzle.side()), puzzle.side());
        let mut placed = Drawing::default();
        placed.paste(Drawing::of(&puzzle, &highlights), self.origin(), self.scale());

        let bottom = self.far_corner().1;
        let mut lines = Vec::new();
        for shape in placed.shapes {
            match shape {
                // Skip the lines below the last row that is shown. The others reach a little beyond
                // their cells, so `within` trims them.
                Shape::Line { from, to, .. } if from.1.min(to.1) > bottom + 0.5 => {}
                Shape::Line { from, to, ink, .. } => {
                    lines.push((line_class(ink), (self.within(from), self.within(to))));
                }
                Shape::Tint { corner, size, .. } if corner.1 + size.1 / 2.0 > bottom => {}
                Shape::Tint { corner, size, ink } => {
                    // The tint of one pencil mark is easy to miss, unless it is struck out.
                    let has_edge = !self.fills_a_cell(size.0) && ink != Ink::Red;
                    let edge = if has_edge { " edge" } else { "" };
                    self.svg.rect(corner, size, &format!("{ink}{edge}"));
                }
                Shape::Text { at, .. } if at.1 > bottom => {}
                Shape::Text { at: (x, y), size, bold, text, .. } => {
                    let class = match (bold, self.fills_a_cell(size)) {
                        (true, _) => "bold",
                        (false, true) => "ink-blue",
                        (false, false) => "",
                    };
                    self.svg.text((x, y - ABOVE_BASELINE * size), size.max(SMALL), class, text);
                }
                other => panic!("the figures have no style for {other:?}"),
            }
        }
        // Consecutive lines of the same class share one path, which keeps the files small.
        for run in lines.chunk_by(|a, b| a.0 == b.0) {
            self.svg.lines(run.iter().map(|&(_, ends)| ends), run[0].0);
        }
        self
    }

    /// Whether something of this size belongs to a whole cell, and not to one pencil mark.
    fn fills_a_cell(&self, size: f32) -> bool {
        size > self.side / 2.0
    }

    fn scale(&self) -> f32 {
        self.side / Drawing::CELL_SIDE
    }

    /// Where the library's canvas starts, so that its first cell starts at `corner`.
    fn origin(&self) -> Point {
        let (x, y) = library_centre(Cell::new(0).expect("a board has a first cell"));
        let start = |corner: f32, centre: f32| corner + self.side / 2.0 - self.scale() * centre;
        (start(self.corner.0, x), start(self.corner.1, y))
    }

    fn far_corner(&self) -> Point {
        (
            self.corner.0 + self.columns as f32 * self.side,
            self.corner.1 + self.rows as f32 * self.side,
        )
    }

    /// The nearest point that is inside the visible part of the board.
    fn within(&self, (x, y): Point) -> Point {
        let ((left, top), (right, bottom)) = (self.corner, self.far_corner());
        (x.clamp(left, right), y.clamp(top, bottom))
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let ((left, top), (x, y)) = (self.origin(), library_centre(cell));
        (left + self.scale() * x, top + self.scale() * y)
    }

    /// Writes a label, such as a count, in a cell. Its size is given as a share of the cell's side,
    /// but is no less than [`SMALL`].
    pub fn write(&mut self, cell: Cell, size: f32, class: &str, text: impl Display) -> &mut Self {
        self.svg.text(self.centre(cell), (self.side * size).max(SMALL), class, text);
        self
    }

    /// Writes a small number in a cell's top left corner.
    pub fn badge(&mut self, cell: Cell, number: impl Display) -> &mut Self {
        let ((x, y), reach) = (self.centre(cell), self.side * 0.46);
        self.svg.text((x - reach, y - reach * 0.74), SMALL, "start", number);
        self
    }

    pub fn caption(&mut self, text: impl Display) -> &mut Self {
        let at =
            (self.corner.0 + self.columns as f32 * self.side / 2.0, self.far_corner().1 + 18.0);
        self.svg.text(at, 15.0, "", text);
        self
    }
}

fn line_class(ink: Ink) -> &'static str {
    match ink {
        Ink::Grey => "thin",
        Ink::Blue => "ink-blue",
        Ink::Red => "ink-red",
        _ => "thick",
    }
}

/// Returns the centre of a cell in the library's drawing of a classic puzzle.
fn library_centre(cell: Cell) -> Point {
    static EMPTY: LazyLock<Drawing> =
        LazyLock::new(|| Drawing::of(&Sudoku::new(Default::default()), &Highlights::default()));
    EMPTY.centre_of(cell)
}

#[cfg(test)]
mod tests {
    use solver_core::Grid;

    use super::*;

    #[test]
    fn the_rows_that_are_shown_are_numbered_and_the_canvas_grows_to_hold_the_numbers() {
        let mut svg = Svg::new(436.0, 148.0);
        svg.top_rows((2.0, 2.0), 48.0, 3).draw(Grid::EMPTY, Highlights::default());
        let svg = svg.finish();
        let numbers = svg.split("class=\"coordinate\">").skip(1).map(|rest| &rest[..1]);
        assert_eq!(numbers.collect::<String>(), "123456789123");
        assert!(svg.contains("viewBox=\"-12 -17 448 165\""));
    }
}
