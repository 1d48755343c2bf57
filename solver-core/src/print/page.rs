//! Where things go on one page. Lengths are in points, 72 to the inch.

use super::entry::Entry;
use super::font::Font;
use crate::format::{Drawing, Point};

const MARGIN: f32 = 45.0;
/// The space for the heading, for each grid's label, and between grids.
const HEAD: f32 = 36.0;
const LABEL: f32 = 18.0;
const GAP: f32 = 22.0;

/// On paper that is narrower than this, all the lengths above are scaled down together.
const FULL_SIZE: f32 = 540.0;

/// What is on a page.
pub struct Page<'a> {
    pub heading: String,
    /// The number of columns and rows of grids.
    pub arrangement: (usize, usize),
    /// The page's entries, each with its number in the book.
    pub entries: Vec<(usize, &'a Entry)>,
    pub is_answers: bool,
}

/// The measurements that all the pages share. A page is laid out at full size without its gutter,
/// and then scaled down to fit the paper.
pub struct Frame<'a> {
    paper: Point,
    gutter: f32,
    scale: f32,
    size: Point,
    /// The regular font and the bold one.
    fonts: &'a [Font; 2],
}

impl<'a> Frame<'a> {
    pub fn new(paper: Point, gutter: f32, fonts: &'a [Font; 2]) -> Frame<'a> {
        let scale = (paper.0.min(paper.1) / FULL_SIZE).clamp(0.6, 1.0);
        Frame { paper, gutter, scale, size: ((paper.0 - gutter) / scale, paper.1 / scale), fonts }
    }

    /// Returns the width of a grid on the paper, for this number of columns and rows of grids.
    pub fn grid_side(&self, arrangement: (usize, usize)) -> f32 {
        self.scale * self.full_side(arrangement)
    }

    fn room(&self) -> Point {
        (self.size.0 - 2.0 * MARGIN, self.size.1 - 2.0 * MARGIN - HEAD)
    }

    fn full_side(&self, (columns, rows): (usize, usize)) -> f32 {
        let share = |room: f32, parts: usize| (room + GAP) / parts as f32 - GAP;
        share(self.room().0, columns).min(share(self.room().1, rows) - LABEL)
    }

    pub fn draw(&self, page: &Page, number: usize) -> Drawing {
        let (size, room, (columns, rows)) = (self.size, self.room(), page.arrangement);
        let side = self.full_side(page.arrangement);
        // Spare space widens the gaps, up to three times their smallest size. The rest goes to the
        // margins.
        let step = |room: f32, parts: usize, length: f32| {
            (length + 3.0 * GAP).min((room - length) / (parts.max(2) - 1) as f32)
        };
        let step = (step(room.0, columns, side), step(room.1, rows, side + LABEL));
        let left = (size.0 - side - step.0 * (columns - 1) as f32) / 2.0;
        let top = MARGIN + HEAD + (room.1 - side - LABEL - step.1 * (rows - 1) as f32) / 3.0;

        let (mut drawing, heading) = (Drawing::new(size), &page.heading);
        // An SVG viewer uses another font, whose letters may be wider, so leave room for that too.
        let if_wide = 1.4 * room.0 / heading.chars().count().max(1) as f32;
        let heading_size = if_wide.min(room.0 / self.fonts[1].width(heading)).min(20.0);
        drawing.write((MARGIN, MARGIN + 16.0), heading_size, true, heading);
        for (index, &(number, entry)) in page.entries.iter().enumerate() {
            let x = left + step.0 * (index % columns) as f32;
            let y = top + step.1 * (index / columns) as f32 + LABEL;
            self.label(&mut drawing, (x, y - 6.0), side, number, entry);
            let grid = entry.drawing(page.is_answers);
            let scale = side / grid.size.0;
            drawing.paste(grid, (x, y), scale);
        }
        drawing.annotate((size.0 / 2.0, size.1 - MARGIN + 14.0), 9.0, number.to_string());

        let mut sheet = Drawing::new(self.paper);
        sheet.paste(drawing, (if number % 2 == 1 { self.gutter } else { 0.0 }, 0.0), self.scale);
        sheet
    }

    /// Writes a puzzle's number and caption, shrinking them if they would be wider than the grid.
    fn label(&self, drawing: &mut Drawing, (x, y): Point, room: f32, number: usize, entry: &Entry) {
        let (number, caption) = (format!("No. {number}"), entry.caption());
        let indent = (6.4 * number.len() as f32).max(11.0 * self.fonts[1].width(&number)) + 6.0;
        let scale = (room / (indent + 11.0 * self.fonts[0].width(&caption))).min(1.0);
        drawing.write((x + scale * indent, y), scale * 11.0, false, caption);
        drawing.write((x, y), scale * 11.0, true, number);
    }
}
