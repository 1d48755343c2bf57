//! A search tree, rebuilt from the notes that the search left in its budget.

use solver_core::{Placement, Reason};

use super::{Point, Svg};

struct Node {
    guess: Option<Placement>,
    parent: usize,
    depth: usize,
    /// Leaves are in columns of their own, and any other node is above its first child.
    column: usize,
    has_children: bool,
}

/// The nodes in the order visited, the root first.
pub struct Tree(Vec<Node>);

impl Tree {
    /// Builds the tree from the guesses among the notes. If the path from the root already has a
    /// guess in the same cell, the new guess becomes that node's sibling. Any other guess becomes a
    /// child of the latest node.
    pub fn from_notes(notes: &[Placement]) -> Tree {
        let mut nodes =
            vec![Node { guess: None, parent: 0, depth: 0, column: 0, has_children: false }];
        let (mut path, mut column) = (vec![0], 0);
        for &guess in notes.iter().filter(|note| note.reason == Reason::Guess) {
            let same_cell =
                |&index: &usize| nodes[index].guess.is_some_and(|old| old.cell == guess.cell);
            if let Some(depth) = path.iter().position(same_cell) {
                path.truncate(depth);
                column += 1;
            }
            let parent = path[path.len() - 1];
            nodes[parent].has_children = true;
            nodes.push(Node {
                guess: Some(guess),
                parent,
                depth: path.len(),
                column,
                has_children: false,
            });
            path.push(nodes.len() - 1);
        }
        Tree(nodes)
    }

    /// Draws each node as a labelled box. Leaves are red, except the last, which has `last_tint`.
    pub fn draw_labelled(&self, svg: &mut Svg, origin: Point, step: Point, last_tint: &str) {
        let size = (step.0 - 5.0, 23.0);
        for (index, node) in self.0.iter().enumerate() {
            let (x, y) = node.centre(origin, step);
            let tint = match node.has_children {
                _ if index == self.0.len() - 1 => last_tint,
                true => "grey",
                false => "red",
            };
            let label = node
                .guess
                .map_or("puzzle".to_string(), |guess| format!("{}={}", guess.cell, guess.digit));
            svg.tile((x, y), size, &format!("{tint} edge"), label);
            if index > 0 {
                let (from, (top, elbow)) = (
                    self.0[node.parent].centre(origin, step),
                    (y - size.1 / 2.0, y - step.1 / 2.0),
                );
                let stem = ((from.0, from.1 + size.1 / 2.0), (from.0, elbow));
                svg.lines([stem, (stem.1, (x, elbow)), ((x, elbow), (x, top))], "");
            }
        }
    }

    /// Draws only the branches, with a dot for each node.
    pub fn draw_bare(&self, svg: &mut Svg, origin: Point, step: Point) {
        let centre = |node: &Node| node.centre(origin, step);
        svg.lines(self.0.iter().map(|node| (centre(&self.0[node.parent]), centre(node))), "thin");
        svg.lines(
            self.0.iter().map(|node| (centre(node), (centre(node).0 + 1.0, centre(node).1))),
            "thick ink-blue",
        );
    }
}

impl Node {
    fn centre(&self, origin: Point, step: Point) -> Point {
        (origin.0 + step.0 * self.column as f32, origin.1 + step.1 * self.depth as f32)
    }
}
