//! The lines, rectangles and text that a drawing is made of.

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
    /// A line of text. `at` is on its baseline. It is the middle of the text if `centred` is true,
    /// and otherwise the start.
    Text { at: Point, size: f32, ink: Ink, bold: bool, centred: bool, text: String },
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
}

named_choice!(Ink, "inks", {
    Plain => "plain",
    Grey => "grey" | "gray",
    Blue => "blue",
    Amber => "amber",
    Green => "green",
    Red => "red",
    Purple => "purple",
});

impl Ink {
    /// Returns the red, green and blue components of the colour on paper.
    pub fn rgb(self) -> [u8; 3] {
        match self {
            Ink::Plain => [0, 0, 0],
            Ink::Grey => [0x80, 0x80, 0x80],
            Ink::Blue => [0x2f, 0x7f, 0xf0],
            Ink::Amber => [0xf0, 0xa0, 0x00],
            Ink::Green => [0x1f, 0xb8, 0x66],
            Ink::Red => [0xe8, 0x3e, 0x35],
            Ink::Purple => [0xb0, 0x50, 0xe0],
        }
    }
}
