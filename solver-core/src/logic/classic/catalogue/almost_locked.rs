//! Almost locked sets. Such a set is n cells of one unit that have n + 1 digits between them, for
//! example `{1,2}` and `{2,3}`. If any one of those digits is removed, the cells become a naked
//! set, and must hold all the other digits.

use super::links::Node;
use crate::logic::classic::board::Board;
use crate::logic::classic::cells::{Cells, scan_order};
use crate::{Digit, DigitSet};

pub struct AlmostLockedSet {
    pub cells: Cells,
    pub digits: DigitSet,
    nodes: Vec<Node>,
}

impl AlmostLockedSet {
    /// The places of `digit` in this set, if the set has that digit.
    pub fn node(&self, digit: Digit) -> Option<&Node> {
        self.nodes.iter().find(|node| node.digit == digit)
    }
}

/// All the almost locked sets on the board, smallest first. Each set is listed once.
pub fn all(board: &Board) -> Vec<AlmostLockedSet> {
    let mut sets = Vec::new();
    for &unit in scan_order() {
        for cells in (Cells::of(unit) & board.open()).subsets() {
            let digits = board.digits_in(cells);
            if digits.len() == cells.len() + 1 && cells.shared_units().next() == Some(unit) {
                let nodes = digits.into_iter().map(|digit| Node::among(board, digit, cells));
                sets.push(AlmostLockedSet { cells, digits, nodes: nodes.collect() });
            }
        }
    }
    sets.sort_by_key(|set| set.cells.len());
    sets
}
