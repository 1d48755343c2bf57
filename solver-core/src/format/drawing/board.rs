//! Drawing grids, pencil marks and steps.

use std::collections::BTreeSet;

use super::canvas::Drawing;
use super::shape::{Ink, Point, Shape};
use crate::logic::{Candidate, Group, Link, Position, Role, Step, StrongLink, Variant};
use crate::{CandidateGrid, Cell, Grid};

/// The side of a cell, and the margin that the frame needs.
pub(super) const SIDE: f32 = 54.0;
pub(super) const MARGIN: f32 = 2.0;

impl Drawing {
    /// A puzzle's `givens` in bold, and the other digits of `filled` in normal weight.
    pub fn of_grid(givens: &Grid, filled: &Grid) -> Drawing {
        let mut drawing = Drawing::new((9.0 * SIDE + 2.0 * MARGIN, 9.0 * SIDE + 2.0 * MARGIN));
        drawing.grid_lines(9, 1, 0.8, Ink::Grey);
        drawing.grid_lines(9, 3, 2.0 * MARGIN - 1.0, Ink::Plain);
        for cell in Cell::all() {
            if let Some(digit) = givens[cell].or(filled[cell]) {
                drawing.label(centre(cell), 0.6 * SIDE, givens[cell].is_some(), digit);
            }
        }
        drawing
    }

    /// The same, with pencil marks in the blanks.
    pub fn of_marks(givens: &Grid, filled: &Grid, marks: &CandidateGrid) -> Drawing {
        let mut drawing = Drawing::of_grid(givens, filled);
        for cell in Cell::all().filter(|&cell| givens[cell].or(filled[cell]).is_none()) {
            for digit in marks[cell] {
                drawing.label(mark_centre(Candidate { cell, digit }), 0.26 * SIDE, false, digit);
            }
        }
        drawing
    }

    /// A position's pencil marks, with a step picked out: the pattern in blue, its support in
    /// amber, what it places in green, and what it removes in red. In a chain, blue is true and
    /// amber is false, and a dashed line leads to something false. Almost locked sets are shaded.
    pub fn of_step(givens: &Grid, position: &Position, step: &Step) -> Drawing {
        let board = Drawing::of_marks(givens, position.grid(), &position.marks());
        let mut drawing = Drawing::new(board.size);
        drawing.shade(step.pattern.units.iter().flat_map(|unit| unit.cells()), Ink::Grey);
        drawing.strong_links(step);
        for chain in step.chains.iter().filter(|_| step.links.is_empty()) {
            for inference in chain.iter().filter(|it| !matches!(it.link, Link::Step(_))) {
                // Drawing every premise would hide the grid, so draw only the first: the trigger.
                let first = inference.premises.first().and_then(|&first| chain.get(first));
                if let Some(premise) = first {
                    let [from, to] = [premise, inference].map(|it| mark_centre(it.candidate));
                    drawing.link(from, to, !inference.is_true);
                }
            }
        }
        for (mark, role) in step.roles() {
            let ink = match role {
                Role::Pattern => Ink::Blue,
                Role::Support => Ink::Amber,
                Role::Placed => Ink::Green,
                Role::Removed => Ink::Red,
            };
            let ((x, y), radius) = (mark_centre(mark), 0.15 * SIDE);
            drawing.tint((x, y), 2.0 * radius, ink);
            if role == Role::Removed {
                drawing.line((x - radius, y + radius), (x + radius, y - radius), 1.5, ink);
            }
        }
        drawing.paste(board, (0.0, 0.0), 1.0);
        drawing
    }

    /// A copy of a grid's drawing, with its rows and columns numbered
    /// down one side and along the top.
    pub fn with_coordinates(&self) -> Drawing {
        const BORDER: f32 = 18.0;
        let mut numbered = Drawing::new((self.size.0 + BORDER, self.size.1 + BORDER));
        for (number, cell) in (1..).zip(Cell::all().take(9)) {
            let along = BORDER + centre(cell).0;
            for at in [(along, 12.0), (8.0, along + 4.5)] {
                numbered.annotate(at, 13.0, format!("{number}"));
            }
        }
        numbered.paste(self.clone(), (BORDER, BORDER), 1.0);
        numbered
    }

    /// Tints some cells of a grid, beneath all that is drawn on them.
    pub fn shade(&mut self, cells: impl IntoIterator<Item = Cell>, ink: Ink) {
        let drawn = std::mem::take(&mut self.shapes);
        cells.into_iter().for_each(|cell| self.tint(centre(cell), SIDE, ink));
        self.shapes.extend(drawn);
    }

    /// Every `step`th line of the grid. Each is longer by half its width, so that corners meet.
    pub(super) fn grid_lines(&mut self, side: usize, step: usize, width: f32, ink: Ink) {
        let (start, end) = (MARGIN - width / 2.0, MARGIN + side as f32 * SIDE + width / 2.0);
        for at in (0..=side).step_by(step).map(|line| MARGIN + SIDE * line as f32) {
            self.line((start, at), (end, at), width, ink);
            self.line((at, start), (at, end), width, ink);
        }
    }

    pub(super) fn line(&mut self, from: Point, to: Point, width: f32, ink: Ink) {
        self.shapes.push(Shape::Line { from, to, width, ink, dashed: false });
    }

    /// A solid line for each strong link, and in a chain a dashed one from each to the next.
    fn strong_links(&mut self, step: &Step) {
        let mut shaded = BTreeSet::new();
        for StrongLink { from, to, scope } in &step.links {
            if scope.units.is_empty() && scope.marks.len() > 1 {
                shaded.extend(scope.cells());
            }
            self.join(from, to, false);
        }
        self.shade(shaded, Ink::Grey);
        if step.eureka().is_some() {
            let is_loop = matches!(step.variant, Some(Variant::Loop | Variant::DoublyLinked));
            let next =
                step.links.iter().cycle().skip(1).take(step.links.len() - usize::from(!is_loop));
            step.links
                .iter()
                .zip(next)
                .for_each(|(link, next)| self.join(&link.to, &next.from, true));
        }
    }

    /// A line between the nearest marks of two groups.
    fn join(&mut self, from: &Group, to: &Group, dashed: bool) {
        let ends =
            from.candidates().flat_map(|a| to.candidates().map(move |b| [a, b].map(mark_centre)));
        let length = |[a, b]: &[Point; 2]| (a.0 - b.0).hypot(a.1 - b.1);
        if let Some([from, to]) = ends.min_by(|a, b| length(a).total_cmp(&length(b))) {
            self.link(from, to, dashed);
        }
    }

    /// A line between two marks that stops short of both.
    fn link(&mut self, from: Point, to: Point, dashed: bool) {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let share = 0.15 * SIDE / dx.abs().max(dy.abs());
        if share < 0.45 {
            let along = |share: f32| (from.0 + share * dx, from.1 + share * dy);
            let (from, to) = (along(share), along(1.0 - share));
            self.shapes.push(Shape::Line { from, to, width: 1.6, ink: Ink::Blue, dashed });
        }
    }

    pub(super) fn tint(&mut self, (x, y): Point, side: f32, ink: Ink) {
        let corner = (x - side / 2.0, y - side / 2.0);
        self.shapes.push(Shape::Tint { corner, size: (side, side), ink });
    }

    pub(super) fn label(&mut self, (x, y): Point, size: f32, bold: bool, text: impl ToString) {
        let at = (x, y + 0.36 * size); // A digit is about 0.72 of the size tall.
        let (ink, text) = (Ink::Plain, text.to_string());
        self.shapes.push(Shape::Text { at, size, ink, bold, centred: true, text });
    }
}

fn centre(cell: Cell) -> Point {
    let along = |index: usize| MARGIN + SIDE * (index as f32 + 0.5);
    (along(cell.column()), along(cell.row()))
}

/// Where a digit is pencilled: 1 at the top left of its cell, 9 at the bottom right.
fn mark_centre(Candidate { cell, digit }: Candidate) -> Point {
    let ((x, y), offset) = (centre(cell), |index: usize| 0.3 * SIDE * (index as f32 - 1.0));
    (x + offset(digit.index() % 3), y + offset(digit.index() / 3))
}
