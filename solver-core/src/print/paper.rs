//! Lengths, and sizes of paper.

use std::str::FromStr;

/// Each unit of length, with its size in points.
const UNITS: [(&str, f32); 5] =
    [("mm", 72.0 / 25.4), ("cm", 72.0 / 2.54), ("in", 72.0), ("\"", 72.0), ("pt", 1.0)];

/// The PDF standard advises against a page of over 200 inches.
const LONGEST: f32 = 14_400.0;

/// A length on paper. You can parse one from a number and a unit, such as `9mm` or `0.375in`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Length(pub(super) f32);

/// The size of a page. You can parse one from `a4`, `a5`, `letter`, or a width and a height such as
/// `6x9in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    /// The width and the height in points. An inch has 72 points.
    pub(super) size: (f32, f32),
}

/// The error for text that is not a [`Length`] or a [`Paper`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseSizeError {
    /// The text is not a length.
    #[error("a length is a number and mm, cm, in or pt, such as 9mm, and at most 200in")]
    Length,
    /// The text is not a size of paper.
    #[error(
        "a paper is a4, a5, letter, or its width and height, such as 6x9in or 148x210mm, each at most 200in"
    )]
    Paper,
}

impl Length {
    /// A gutter of 6 mm, for a book that will be bound. `Book::default()` has no gutter.
    pub const GUTTER: Length = Length(6.0 * UNITS[0].1);
}

impl FromStr for Length {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Length, ParseSizeError> {
        let text = text.trim().to_lowercase().replace(',', ".");
        let in_unit = |&(unit, points): &(&str, f32)| {
            Some(text.strip_suffix(unit)?.trim().parse::<f32>().ok()? * points)
        };
        let points = UNITS.iter().find_map(in_unit).or((text == "0").then_some(0.0));
        points
            .filter(|length| (0.0..=LONGEST).contains(length))
            .map(Length)
            .ok_or(ParseSizeError::Length)
    }
}

impl Default for Paper {
    /// Returns the size A4.
    fn default() -> Paper {
        Paper { size: (595.28, 841.89) }
    }
}

impl FromStr for Paper {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Paper, ParseSizeError> {
        let text = text.trim().to_lowercase();
        let size = match text.as_str() {
            "a4" => return Ok(Paper::default()),
            "a5" => "148x210mm",
            "letter" => "8.5x11in",
            size => size,
        };
        let (width, height) = size.split_once(['x', '×']).ok_or(ParseSizeError::Paper)?;
        // The width has the unit of the height, unless it has its own.
        let unit = height
            .trim_start_matches(|symbol: char| symbol.is_ascii_digit() || " .,".contains(symbol));
        match (format!("{width}{unit}").parse().or(width.parse()), height.parse()) {
            (Ok(Length(width)), Ok(Length(height))) => Ok(Paper { size: (width, height) }),
            _ => Err(ParseSizeError::Paper),
        }
    }
}
