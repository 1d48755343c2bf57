//! The names of the parts of a board.

use std::fmt;

use super::rules::ClueKind;
use super::square::Square;
use crate::{Unit, UnitKind};

/// A part of a board that a rule or a solving step refers to, such as a row or a cage.
///
/// The numbers count from 0, but they are displayed counting from 1. So `Area::Row(0)` is displayed
/// as `row 1`. A region or a cage is identified by its first cell, which is the leftmost cell in
/// its top row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Area {
    /// A row.
    Row(u8),
    /// A column.
    Column(u8),
    /// A box. Boxes are numbered from left to right, and then from top to bottom.
    Box(u8),
    /// A range of rows, given by its first row and its last row.
    Rows(u8, u8),
    /// A range of columns, given by its first column and its last column.
    Columns(u8, u8),
    /// The region of a jigsaw that starts at this cell.
    Region(Square),
    /// The extra region that starts at this cell.
    ExtraRegion(Square),
    /// The cage that starts at this cell.
    Cage(Square),
    /// The diagonal from the bottom left to the top right.
    RisingDiagonal,
    /// The diagonal from the top left to the bottom right.
    FallingDiagonal,
    /// Two cells that are a knight's move apart.
    KnightsMove,
    /// Two cells that are a king's move apart.
    KingsMove,
    /// The cells that have this place in their regions, as in the rule of disjoint groups.
    Place(u8),
    /// A line, a dot or another clue, given by its first cell and its last cell.
    Clue(ClueKind, Square, Square),
}

impl Area {
    /// Converts the area to the course's [`Unit`]. Returns `None` unless the area is a row, a
    /// column or a box whose number is below 9.
    pub fn to_unit(self) -> Option<Unit> {
        let (first, position) = match self {
            Area::Row(position) => (0, position),
            Area::Column(position) => (9, position),
            Area::Box(position) => (18, position),
            _ => return None,
        };
        Unit::all().nth(first + usize::from(position)).filter(|_| position < 9)
    }
}

impl From<Unit> for Area {
    #[inline]
    fn from(unit: Unit) -> Area {
        let position = unit.position() as u8;
        match unit.kind() {
            UnitKind::Row => Area::Row(position),
            UnitKind::Column => Area::Column(position),
            UnitKind::Box => Area::Box(position),
        }
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = |number: u8| u16::from(number) + 1;
        match *self {
            Area::Row(row) => write!(f, "row {}", shown(row)),
            Area::Column(column) => write!(f, "column {}", shown(column)),
            Area::Box(number) => write!(f, "box {}", shown(number)),
            Area::Rows(first, last) => write!(f, "rows {} to {}", shown(first), shown(last)),
            Area::Columns(first, last) => write!(f, "columns {} to {}", shown(first), shown(last)),
            Area::Region(square) => write!(f, "the region at {square}"),
            Area::ExtraRegion(square) => write!(f, "the extra region at {square}"),
            Area::Cage(square) => write!(f, "the cage at {square}"),
            Area::RisingDiagonal => f.write_str("the rising diagonal"),
            Area::FallingDiagonal => f.write_str("the falling diagonal"),
            Area::KnightsMove => f.write_str("cells a knight's move apart"),
            Area::KingsMove => f.write_str("cells a king's move apart"),
            Area::Place(place) => write!(f, "the cells at place {} of each box", shown(place)),
            Area::Clue(kind, first, last) => {
                write!(f, "the {} ", kind.about().noun)?;
                match kind {
                    ClueKind::Dot(_) | ClueKind::Negative(_) => {
                        write!(f, "between {first} and {last}")
                    }
                    ClueKind::Clone => write!(f, "of {first} in {last}"),
                    _ if first == last => write!(f, "at {first}"),
                    _ => write!(f, "from {first} to {last}"),
                }
            }
        }
    }
}
