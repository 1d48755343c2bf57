//! Minimum and maximum cells, which are less or greater than their neighbours.

use super::{About, CellMark};
use crate::puzzle::{Constraints, Rule, Square};

pub const MINIMUM: About = About {
    name: "minimum",
    key: "minimum",
    noun: "minimum cell",
    rule: "A cell whose small arrows point inwards is less than each neighbour beside an arrow.",
};

pub const MAXIMUM: About = About {
    name: "maximum",
    key: "maximum",
    noun: "maximum cell",
    rule: "A cell whose small arrows point outwards is greater than each neighbour that they \
           point to.",
};

/// `rules` must be sorted.
pub fn constrain(cell: Square, mark: CellMark, rules: &[Rule], out: &mut Constraints) {
    for neighbour in cell.neighbours(out.side) {
        if rules.binary_search(&Rule::Cell(mark, neighbour)).is_err() {
            let pair =
                if mark == CellMark::Minimum { [cell, neighbour] } else { [neighbour, cell] };
            out.pair(pair, |less, greater| less < greater);
        }
    }
}
