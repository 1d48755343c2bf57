//! Indexers, whose value says where another value stands.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const ROW: About = About {
    name: "row-indexer",
    key: "rowindexer",
    noun: "row indexer",
    rule: "The number in a row indexer says in which row of its column the number of its own \
           row stands.",
};

pub const COLUMN: About = About {
    name: "column-indexer",
    key: "columnindexer",
    noun: "column indexer",
    rule: "The number in a column indexer says in which column of its row the number of its own \
           column stands.",
};

pub const BOX: About = About {
    name: "box-indexer",
    key: "boxindexer",
    noun: "box indexer",
    rule: "The number in a box indexer says at which place of its box the number of its own \
           place stands. Places are counted row by row.",
};

/// The cell is an index into the cells that have the same `house` as it has.
pub fn constrain<H: PartialEq>(cell: Square, house: impl Fn(Square) -> H, out: &mut Constraints) {
    let places = Square::all(out.side).filter(|&other| house(other) == house(cell));
    let places: Vec<Square> = places.collect();
    let own = 1 + places.partition_point(|&other| other < cell) as u8;
    out.only(cell, |index| usize::from(index) <= places.len());
    for (place, &other) in (1..).zip(&places).filter(|&(_, &other)| other != cell) {
        // No value repeats in the house, so each of these two facts implies the other.
        out.pair([cell, other], |index, value| (index == place) == (value == own));
    }
}
