//! A small SVG canvas. Lines and text use the page's text colour, and tints are translucent, so
//! that one drawing suits both the light and the dark themes.
//!
//! A phone has 334 px of width for a figure. On a canvas up to 436 wide, plus a board's row
//! numbers, text of size [`SMALL`] is then drawn at 11 px and stays readable. So keep to that
//! width, or set several such canvases side by side with [`Svg::panels`]. The reader has to scroll
//! a wider canvas.

mod board;
mod tree;

use std::fmt::Display;

pub use board::{mark, shaded};
pub use solver_core::format::{Highlights, Ink, Point};
pub use tree::Tree;

/// The size of the smallest text.
pub const SMALL: f32 = 15.0;

/// Shapes take one of `blue`, `amber`, `green`, `red`, `grey` and `plain`, and perhaps `edge`.
/// Lines are `thin` or `thick`. Text may be `bold`, `faint`, `mono`, `start` or `end`.
/// Lines and text are coloured by `ink-blue` or `ink-red`.
/// `svg:root` is a figure outside any page, which must bring its own background.
const STYLE: &str = "\
.fig{font-family:system-ui,sans-serif}\
.fig text{fill:currentColor;text-anchor:middle;dominant-baseline:central}\
.fig .start{text-anchor:start}.fig .end{text-anchor:end}.fig .bold{font-weight:700}\
.fig .faint{opacity:.8}.fig .coordinate{opacity:.62}\
.fig .mono{font-family:ui-monospace,monospace;white-space:pre}\
.fig .blue{fill:#3d8bfd55}.fig .amber{fill:#f5a30066}.fig .green{fill:#1fb86655}\
.fig .red{fill:#f0433a66}.fig .grey{fill:#88888830}.fig .plain{fill:none}\
.fig path{fill:none;stroke:currentColor;stroke-linecap:round;stroke-linejoin:round}\
.fig .thin{stroke-opacity:.35}.fig .thick{stroke-width:2}\
.fig .edge{stroke:currentColor;stroke-opacity:.6}\
.fig .ink-blue{color:var(--ink-blue,#083c8c)}.fig .ink-red{color:var(--ink-red,#b01c1c)}\
svg:root{background:#fff;color:#000}\
@media(prefers-color-scheme:dark){\
svg:root{background:#0d1117;color:#fff;--ink-blue:#b3d4ff;--ink-red:#ff9d94}}";

/// A figure's name, and the function that draws it.
pub type Figure = (&'static str, fn() -> Svg);

pub struct Svg {
    /// The top left corner of what is shown. It is `(0, 0)` unless the canvas has grown.
    start: Point,
    size: Point,
    body: String,
}

impl Svg {
    pub fn new(width: f32, height: f32) -> Svg {
        Svg { start: (0.0, 0.0), size: (width, height), body: String::new() }
    }

    /// Grows the canvas to the left and upwards, if it must, so that it includes this point.
    fn include(&mut self, (x, y): Point) {
        let start = (self.start.0.min(x), self.start.1.min(y));
        self.size = (self.size.0 + self.start.0 - start.0, self.size.1 + self.start.1 - start.1);
        self.start = start;
    }

    /// Puts canvases side by side. In a page they wrap as words do, so on a phone they are stacked.
    pub fn panels(panels: impl IntoIterator<Item = Svg>) -> Svg {
        const GAP: f32 = 24.0;
        let panels: Vec<Svg> = panels.into_iter().collect();
        let tallest = panels.iter().map(|panel| panel.size.1).fold(0.0, f32::max);
        let (mut body, mut x) = (String::new(), 0.0);
        for Svg { start: (left, top), size: (width, height), body: content } in panels {
            let y = (tallest - height) / 2.0;
            body += &format!(
                "<svg class=\"fig\" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" \
                 viewBox=\"{left} {top} {width} {height}\">\n{content}</svg>\n"
            );
            x += width + GAP;
        }
        Svg { body, ..Svg::new(x - GAP, tallest) }
    }

    /// This canvas, and a key to its tints as a second panel.
    pub fn with_legend(self, entries: &[(&str, &str)]) -> Svg {
        let mut key = Svg::new(170.0, 26.0 * entries.len() as f32);
        key.legend((2.0, 13.0), entries);
        Svg::panels([self, key])
    }

    pub fn rect(&mut self, (x, y): Point, (width, height): Point, class: &str) {
        let [x, y, width, height] = [x, y, width, height].map(tidy);
        self.body += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" class=\"{class}\"/>\n"
        );
    }

    /// A box around `centre` with a label in it.
    pub fn tile(&mut self, centre: Point, size: Point, class: &str, label: impl Display) {
        self.rect((centre.0 - size.0 / 2.0, centre.1 - size.1 / 2.0), size, class);
        self.text(centre, (size.1 * 0.6).clamp(SMALL, 16.0), "", label);
    }

    /// Line segments, each from one point to another.
    pub fn lines(&mut self, segments: impl IntoIterator<Item = (Point, Point)>, class: &str) {
        let draw = |(from, to): (Point, Point)| {
            format!("M{} {}L{} {}", tidy(from.0), tidy(from.1), tidy(to.0), tidy(to.1))
        };
        let path: String = segments.into_iter().map(draw).collect();
        self.body += &format!("<path d=\"{path}\" class=\"{class}\"/>\n");
    }

    /// An arrow that stops `gap` short of each of its ends.
    pub fn arrow(&mut self, from: Point, to: Point, gap: f32, class: &str) {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let length = (dx * dx + dy * dy).sqrt();
        let (dx, dy) = (dx / length, dy / length);
        let (tail, tip) =
            ((from.0 + dx * gap, from.1 + dy * gap), (to.0 - dx * gap, to.1 - dy * gap));
        let barb = |side: f32| (tip, (tip.0 - 7.0 * dx + side * dy, tip.1 - 7.0 * dy - side * dx));
        self.lines([(tail, tip), barb(4.0), barb(-4.0)], class);
    }

    pub fn text(&mut self, (x, y): Point, size: f32, class: &str, text: impl Display) {
        let text = text.to_string().replace('&', "&amp;").replace('<', "&lt;");
        let class = if class.is_empty() { String::new() } else { format!(" class=\"{class}\"") };
        let [x, y, size] = [x, y, size].map(tidy);
        if !text.is_empty() {
            self.body +=
                &format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{class}>{text}</text>\n");
        }
    }

    /// A key to the tints, as a column that starts at `(x, y)`.
    pub fn legend(&mut self, (x, y): Point, entries: &[(&str, &str)]) {
        for (row, (tint, meaning)) in entries.iter().enumerate() {
            let y = y + 26.0 * row as f32;
            self.tile((x + 8.0, y), (16.0, 16.0), &format!("{tint} edge"), "");
            self.text((x + 24.0, y), 15.0, "start", meaning);
        }
    }

    pub fn finish(self) -> String {
        let Svg { start: (left, top), size: (width, height), body } = self;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"fig\" width=\"{width}\" \
             viewBox=\"{left} {top} {width} {height}\">\n<style>{STYLE}</style>\n{body}</svg>\n"
        )
    }
}

/// Rounds to one decimal place. That is precise enough for a screen, and keeps the files the same
/// on every platform.
fn tidy(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}
