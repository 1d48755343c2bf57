//! A table as rings of nodes, and how it is built.

use crate::Table;

/// One mark in the table, or the head of an item. A link is an index into [`Links::nodes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// The node before this one in its option. For a head, the uncovered item before it.
    pub left: usize,
    /// The node after this one in its option. For a head, the uncovered item after it.
    pub right: usize,
    /// The node above this one in its item's ring.
    pub up: usize,
    /// The node below this one in its item's ring.
    pub down: usize,
    /// Its item, which is also the index of that item's head.
    pub item: usize,
    /// Its option's number. A head is in no option, and has 0 here.
    pub option: usize,
}

/// A table in which each item's options are a ring, and so are each option's items.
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

    /// Starts again in the same memory, with this many items and no options.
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

    /// Adds the next option: a ring of nodes, one at the bottom of each of its items' rings.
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

/// No items and no options.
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
