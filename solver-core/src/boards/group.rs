//! What every rule comes down to.

use std::fmt;

use super::values::Square;

/// Cells in which no value repeats. One with as many cells as there are values is a *house*: it
/// holds each value once.
#[derive(Clone, Debug)]
pub struct Group {
    pub name: Name,
    /// Their places in reading order.
    pub cells: Vec<usize>,
    pub sum: Option<u32>,
}

impl Group {
    pub fn new(name: Name, cells: impl IntoIterator<Item = usize>) -> Group {
        Group { name, cells: cells.into_iter().collect(), sum: None }
    }
}

/// What a message calls some cells. It is put into words only when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    /// A word and a number from 0, shown as `row 1`.
    Numbered(&'static str, usize),
    /// The first and the last of several, shown as `rows 1 to 3`.
    Run(&'static str, usize, usize),
    /// Shown as `the cage at r1c1`.
    At(&'static str, Square),
    Fixed(&'static str),
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Name::Numbered(word, number) => write!(f, "{word} {}", number + 1),
            Name::Run(word, first, last) => write!(f, "{word}s {} to {}", first + 1, last + 1),
            Name::At(word, square) => write!(f, "the {word} at {square}"),
            Name::Fixed(words) => f.write_str(words),
        }
    }
}
