//! Where things go on one page. Lengths are in points, 72 to the inch.

use super::entry::Entry;
use super::font::Font;
use crate::format::{Drawing, Point, wrapped};

const MARGIN: f32 = 45.0;
/// The space for the heading, for each grid's label, and between grids.
const HEAD: f32 = 36.0;
const LABEL: f32 = 18.0;
const GAP: f32 = 22.0;

/// The distance between the lines of a puzzle's rules, as a multiple of their font size.
const LEADING: f32 = 1.3;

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

    /// Returns the width of this entry's grid on the paper, when its rules have taken their room.
    pub fn entry_side(&self, arrangement: (usize, usize), entry: &Entry, is_answer: bool) -> f32 {
        let lines = self.rules(arrangement, entry, is_answer).len();
        self.scale * self.side_above(arrangement, self.rules_height(lines))
    }

    /// Returns the lines of text that go below this entry's grid.
    fn rules(&self, arrangement: (usize, usize), entry: &Entry, is_answer: bool) -> Vec<String> {
        let (text, width) = (entry.rules(is_answer), self.full_side(arrangement));
        let fits = |line: &str| self.rules_size() * self.fonts[0].width(line) <= width;
        if text.is_empty() { Vec::new() } else { wrapped(&text, fits) }
    }

    /// The rules shrink with the paper, but not below 6 points.
    fn rules_size(&self) -> f32 {
        (6.0 / self.scale).max(8.5)
    }

    fn rules_height(&self, lines: usize) -> f32 {
        LEADING * self.rules_size() * lines as f32
    }

    fn room(&self) -> Point {
        (self.size.0 - 2.0 * MARGIN, self.size.1 - 2.0 * MARGIN - HEAD)
    }

    fn full_side(&self, arrangement: (usize, usize)) -> f32 {
        self.side_above(arrangement, 0.0)
    }

    /// Returns the width of a grid that has text of this height below it.
    fn side_above(&self, (columns, rows): (usize, usize), text: f32) -> f32 {
        let share = |room: f32, parts: usize| (room + GAP) / parts as f32 - GAP;
        share(self.room().0, columns).min(share(self.room().1, rows) - LABEL - text)
    }

    pub fn draw(&self, page: &Page, number: usize) -> Drawing {
        let (size, room, (columns, rows)) = (self.size, self.room(), page.arrangement);
        let rules = |(_, entry): &(_, &Entry)| self.rules(page.arrangement, entry, page.is_answers);
        let rules: Vec<_> = page.entries.iter().map(rules).collect();
        let text = self.rules_height(rules.iter().map(Vec::len).max().unwrap_or(0));
        let (width, side) =
            (self.full_side(page.arrangement), self.side_above(page.arrangement, text));
        // Spare space widens the gaps, up to three times their smallest size. The rest goes to the
        // margins.
        let step = |room: f32, parts: usize, length: f32| {
            (length + 3.0 * GAP).min((room - length) / (parts.max(2) - 1) as f32)
        };
        let step = (step(room.0, columns, width), step(room.1, rows, side + LABEL + text));
        let left = (size.0 - width - step.0 * (columns - 1) as f32) / 2.0;
        let top = MARGIN + HEAD + (room.1 - side - LABEL - text - step.1 * (rows - 1) as f32) / 3.0;

        let (mut drawing, heading) = (Drawing::new(size), &page.heading);
        // An SVG viewer uses another font, whose letters may be wider, so leave room for that too.
        let if_wide = 1.4 * room.0 / heading.chars().count().max(1) as f32;
        let heading_size = if_wide.min(room.0 / self.fonts[1].width(heading)).min(20.0);
        drawing.write((MARGIN, MARGIN + 16.0), heading_size, true, heading);
        for (index, &(number, entry)) in page.entries.iter().enumerate() {
            let x = left + step.0 * (index % columns) as f32;
            let y = top + step.1 * (index / columns) as f32 + LABEL;
            self.label(&mut drawing, (x, y - 6.0), width, number, entry);
            let grid = entry.drawing(page.is_answers);
            let scale = side / grid.size.0;
            drawing.paste(grid, (x, y), scale);
            for (number, line) in (1..).zip(&rules[index]) {
                let at = (x, y + side + self.rules_height(number));
                drawing.write(at, self.rules_size(), false, line);
            }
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
