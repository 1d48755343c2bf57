//! Nodes, and the links between them.
//!
//! A *node* says that a digit is in one of some cells. Two nodes are *weakly* linked if they cannot
//! both be true, and *strongly* linked if they cannot both be false.

use crate::logic::classic::board::Board;
use crate::logic::classic::cells::{Cells, scan_order, units_around};
use crate::logic::{Group, StrongLink};
use crate::{Digit, DigitSet, Unit};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node {
    pub digit: Digit,
    pub cells: Cells,
    /// The cells that see every cell in `cells`.
    pub seen_by: Cells,
}

impl Node {
    pub fn new(digit: Digit, cells: Cells) -> Node {
        Node { digit, cells, seen_by: cells.seeing_all() }
    }

    /// The places of `digit` among `cells`.
    pub fn among(board: &Board, digit: Digit, cells: Cells) -> Node {
        Node::new(digit, cells & board.places(digit))
    }

    /// Whether the two nodes have the same digit and are weakly linked.
    pub fn sees(&self, other: &Node) -> bool {
        self.digit == other.digit && (other.cells - self.seen_by).is_empty()
    }

    /// Whether the two nodes are different digits of the same cell, which is also a weak link.
    pub fn shares_cell(&self, other: &Node) -> bool {
        self.digit != other.digit && self.cells == other.cells && !self.cells.has_several()
    }

    pub fn group(&self, board: &Board) -> Group {
        board.group(self.cells, DigitSet::only(self.digit), &[])
    }
}

/// Why a link is strong.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// The two nodes together cover all the places of their digit in this unit.
    Unit(Unit),
    /// These cells are an almost locked set. They have one more digit than there are cells, so at
    /// most one of the digits can be missing. The smallest such set is one cell with two marks.
    Set(Cells),
}

/// A strong link: if `from` is false, `to` is true.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: Node,
    pub to: Node,
    pub scope: Scope,
}

impl Link {
    pub fn reversed(self) -> Link {
        Link { from: self.to, to: self.from, ..self }
    }

    pub fn is_grouped(&self) -> bool {
        self.from.cells.has_several() || self.to.cells.has_several()
    }

    /// How many marks a player must look at to see the link.
    pub fn size(&self, board: &Board) -> usize {
        match self.scope {
            Scope::Unit(_) => self.from.cells.len() + self.to.cells.len(),
            Scope::Set(cells) => cells.into_iter().map(|cell| board.marks(cell).len()).sum(),
        }
    }

    pub fn as_strong_link(&self, board: &Board) -> StrongLink {
        let scope = match self.scope {
            Scope::Unit(unit) => {
                board.group(self.from.cells | self.to.cells, DigitSet::only(self.to.digit), &[unit])
            }
            Scope::Set(cells) => board.group(cells, DigitSet::ALL, &[]),
        };
        StrongLink { from: self.from.group(board), to: self.to.group(board), scope }
    }
}

/// The links between the only two places of `digit` in a unit. Each link is listed in both
/// directions, and rows and columns come before boxes.
pub fn conjugate_pairs(board: &Board, digit: Digit) -> Vec<Link> {
    let mut links = Vec::new();
    for &unit in scan_order().iter().rev() {
        let places = board.places_in(unit, digit);
        for cell in places.into_iter().filter(|_| places.len() == 2).map(Cells::only) {
            let [from, to] = [cell, places - cell].map(|cells| Node::new(digit, cells));
            links.push(Link { from, to, scope: Scope::Unit(unit) });
        }
    }
    links
}

/// The links in units where `digit` has three or more places that split into two groups. The groups
/// are two boxes of a line, or two lines of a box.
pub fn grouped(board: &Board, digit: Digit) -> Vec<Link> {
    let mut links = Vec::new();
    for &unit in scan_order() {
        let (places, mut parts) = (board.places_in(unit, digit), Vec::new());
        for other in places.into_iter().filter(|_| places.len() > 2).flat_map(units_around) {
            let rest = places - Cells::of(other);
            if rest.shared_units().any(|shared| shared != unit) && !parts.contains(&rest) {
                parts.extend([rest, places - rest]);
            }
        }
        for part in parts {
            let [from, to] = [part, places - part].map(|cells| Node::new(digit, cells));
            links.push(Link { from, to, scope: Scope::Unit(unit) });
        }
    }
    links
}

/// The links between every two digits of an almost locked set.
pub fn within(board: &Board, cells: Cells) -> Vec<Link> {
    let node = |digit| Node::among(board, digit, cells);
    let nodes: Vec<_> = board.digits_in(cells).into_iter().map(node).collect();
    let pairs = nodes.iter().flat_map(|&from| nodes.iter().map(move |&to| (from, to)));
    let pairs = pairs.filter(|(from, to)| from != to);
    pairs.map(|(from, to)| Link { from, to, scope: Scope::Set(cells) }).collect()
}

pub fn bivalue(board: &Board) -> Vec<Link> {
    board.bivalue().into_iter().flat_map(|cell| within(board, Cells::only(cell))).collect()
}
