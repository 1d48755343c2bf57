//! A table as rings of nodes, and how it is built.

use crate::Table;

/// One mark in the table, or the head of an item, or the root. Each of its four links is an index
/// into [`Links::nodes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// The node before this one in its option. For a head, the node before it in the root's ring.
    pub left: usize,
    /// The node after this one in its option. For a head, the node after it in the root's ring.
    pub right: usize,
    /// The node above this one in its item's ring.
    pub up: usize,
    /// The node below this one in its item's ring.
    pub down: usize,
    /// The number of this node's item, which is also the index of that item's head.
    pub item: usize,
    /// The number of this node's option. A head is in no option, and has 0 here.
    pub option: usize,
}

/// A table that is stored as rings of nodes: one ring for each item, and one for each option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Links {
    /// A head for each item, then the root, and then the nodes of each option in turn.
    pub nodes: Vec<Node>,
    /// For each item, how many options are in its ring.
    pub sizes: Vec<usize>,
    options: usize,
}

impl Links {
    /// The whole of `table`, with nothing covered.
    pub fn new(table: &Table) -> Links {
        let mut links = Links { nodes: Vec::new(), sizes: Vec::new(), options: 0 };
        links.reset(table.items);
        for items in &table.options {
            links.add_option(items);
        }
        links
    }

    /// The node at which the ring of uncovered items starts and ends.
    pub fn root(&self) -> usize {
        self.sizes.len()
    }

    /// Makes this a table with `items` items and no options. It reuses the memory that it has.
    pub fn reset(&mut self, items: usize) {
        let head = |item| {
            let (left, right) = neighbours(item, items + 1);
            Node { left, right, up: item, down: item, item, option: 0 }
        };
        self.nodes.clear();
        self.nodes.extend((0..=items).map(head));
        self.sizes.clear();
        self.sizes.resize(items, 0);
        self.options = 0;
    }

    /// Adds an option that covers `items`. Each of those items gets a node at the bottom of its ring.
    pub fn add_option(&mut self, items: &[usize]) {
        let (first, option) = (self.nodes.len(), self.options);
        for (place, &item) in items.iter().enumerate() {
            let (before, after) = neighbours(place, items.len());
            let (left, right, up) = (first + before, first + after, self.nodes[item].up);
            self.nodes.push(Node { left, right, up, down: item, item, option });
            self.nodes[up].down = first + place;
            self.nodes[item].up = first + place;
            self.sizes[item] += 1;
        }
        self.options += 1;
    }
}

/// A table with no items and no options.
impl Default for Links {
    fn default() -> Links {
        Links::new(&Table { items: 0, options: Vec::new() })
    }
}

/// The places before and after `place`, in a ring of `length` places.
fn neighbours(place: usize, length: usize) -> (usize, usize) {
    let before = if place == 0 { length } else { place } - 1;
    let after = if place + 1 == length { 0 } else { place + 1 };
    (before, after)
}
