//! A node that is taken out of a ring keeps its own links, so it is easy to put back.

mod nodes;

pub use elective_cover_2::*;
pub use nodes::{Links, Node};

impl Links {
    /// Takes `node` out of its item's ring, and lowers that item's size by 1. The links of `node`
    /// itself do not change.
    pub fn unlink(&mut self, node: usize) {
        let Node { up, down, item, .. } = self.nodes[node];
        self.nodes[up].down = down;
        self.nodes[down].up = up;
        self.sizes[item] -= 1;
    }

    /// Undoes [`unlink`](Links::unlink): `node` is in its item's ring again, and counts in its size.
    pub fn relink(&mut self, node: usize) {
        let Node { up, down, item, .. } = self.nodes[node];
        self.nodes[up].down = node;
        self.nodes[down].up = node;
        self.sizes[item] += 1;
    }

    /// Takes `item` out of the root's ring, and takes the options of `item` out of the rings of all
    /// other items. The ring and the size of `item` itself do not change.
    pub fn cover(&mut self, item: usize) {
        let Node { left, right, .. } = self.nodes[item];
        self.nodes[left].right = right;
        self.nodes[right].left = left;

        let mut node = self.nodes[item].down;
        while node != item {
            let mut other = self.nodes[node].right;
            while other != node {
                self.unlink(other);
                other = self.nodes[other].right;
            }
            node = self.nodes[node].down;
        }
    }

    /// Undoes [`cover`](Links::cover), so that every link and every size is as it was before.
    ///
    /// The caller must uncover items in the opposite order to the one in which it covered them.
    pub fn uncover(&mut self, item: usize) {
        let mut node = self.nodes[item].up;
        while node != item {
            let mut other = self.nodes[node].left;
            while other != node {
                self.relink(other);
                other = self.nodes[other].left;
            }
            node = self.nodes[node].up;
        }

        let Node { left, right, .. } = self.nodes[item];
        self.nodes[left].right = item;
        self.nodes[right].left = item;
    }
}
