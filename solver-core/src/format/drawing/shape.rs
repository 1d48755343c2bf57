//! The lines, circles, rectangles and text that a drawing is made of.

use crate::names::named_choice;

/// A point `(x, y)`, or a size `(width, height)`. The origin is at the top left, and y increases
/// downwards.
pub type Point = (f32, f32);

/// One part of a [`Drawing`](super::Drawing).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)] // Each variant's comment covers its fields.
pub enum Shape {
    /// A straight line.
    Line { from: Point, to: Point, width: f32, ink: Ink, dashed: bool },
    /// A translucent rectangle. `corner` is its top left corner.
    Tint { corner: Point, size: Point, ink: Ink },
    /// A line through several points, with round ends and corners, or the area inside such a line.
    Path { points: Vec<Point>, paint: Paint, ink: Ink, tone: Tone },
    /// A circle or a disc.
    Circle { centre: Point, radius: f32, paint: Paint, ink: Ink, tone: Tone },
    /// A line of text. `at` is on its baseline. It is the middle of the text if `centred` is true,
    /// and otherwise the start.
    Text { at: Point, size: f32, ink: Ink, bold: bool, centred: bool, text: String },
}

impl Shape {
    /// Returns the tone of a path or a circle. Any other shape counts as solid.
    pub(super) fn tone(&self) -> Tone {
        match *self {
            Shape::Path { tone, .. } | Shape::Circle { tone, .. } => tone,
            Shape::Line { .. } | Shape::Tint { .. } | Shape::Text { .. } => Tone::Solid,
        }
    }
}

/// Whether a path or a circle is filled, or drawn as a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// The area inside is filled.
    Fill,
    /// Only the line is drawn, with this width.
    Stroke(f32),
}

/// How strong a colour is. Digits can be read on top of the two lighter tones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Tone {
    /// The tone of a shaded cell.
    Faint,
    /// The tone of a thermometer.
    Pale,
    /// The full colour.
    Solid,
}

impl Tone {
    /// Returns how much of the page the colour hides, from 0 to 1.
    pub fn opacity(self) -> f32 {
        match self {
            Tone::Faint => 0.18,
            Tone::Pale => 0.4,
            Tone::Solid => 1.0,
        }
    }
}

/// A colour. Colours are stored by name, so that a page with a dark theme can use its own shades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)] // The names of colours need no comment.
#[non_exhaustive]
pub enum Ink {
    /// The colour of ordinary text, which is black on paper.
    Plain,
    Grey,
    Blue,
    Amber,
    Green,
    Red,
    Purple,
    /// Black on a dark page too, as a black dot must be.
    Black,
    /// White on a dark page too.
    White,
}

named_choice!(Ink, "inks", {
    Plain => "plain",
    Grey => "grey" | "gray",
    Blue => "blue",
    Amber => "amber",
    Green => "green",
    Red => "red",
    Purple => "purple",
    Black => "black",
    White => "white",
});

impl Ink {
    /// Returns the red, green and blue components of the colour on paper.
    pub fn rgb(self) -> [u8; 3] {
        match self {
            Ink::Plain | Ink::Black => [0, 0, 0],
            Ink::White => [0xff, 0xff, 0xff],
            Ink::Grey => [0x80, 0x80, 0x80],
            Ink::Blue => [0x2f, 0x7f, 0xf0],
            Ink::Amber => [0xf0, 0xa0, 0x00],
            Ink::Green => [0x1f, 0xb8, 0x66],
            Ink::Red => [0xe8, 0x3e, 0x35],
            Ink::Purple => [0xb0, 0x50, 0xe0],
        }
    }
}
