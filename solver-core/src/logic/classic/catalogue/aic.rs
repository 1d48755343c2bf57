//! Alternating inference chains of any length. The techniques here differ only in the links that
//! they may use.
//!
//! For each node, a breadth-first search finds the nodes that must be true if the starting node is
//! false. If some mark is weakly linked to both the start and such a node, that mark can be
//! removed. The chain is then traced back through the layers of the search.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::chain::{self, Rivals, are_weakly_linked};
use super::links::{self, Link, Node, Scope};
use super::{almost_locked, node_set::NodeSet};
use crate::logic::classic::State;
use crate::logic::classic::board::Board;
use crate::logic::{Step, Technique};
use crate::{Budget, Digit, GaveUp};

type Found = Result<Vec<Step>, GaveUp>;

/// Nobody would follow a longer chain.
const MOST_LINKS: usize = 16;

pub fn on_one_digit(position: &State, technique: Technique, budget: &mut Budget) -> Found {
    let board = &position.board;
    let links = Digit::all().flat_map(|digit| links::conjugate_pairs(board, digit));
    Graph::new(board, technique, links).chains(2..=MOST_LINKS, budget)
}

/// Finds XY-Chains. They have at least three cells, because a chain of two would be a naked pair.
pub fn of_bivalue_cells(position: &State, technique: Technique, budget: &mut Budget) -> Found {
    let board = &position.board;
    Graph::new(board, technique, links::bivalue(board)).chains(3..=MOST_LINKS, budget)
}

pub fn of_cells_and_groups(position: &State, technique: Technique, budget: &mut Budget) -> Found {
    let board = &position.board;
    let links = in_units(board).chain(links::bivalue(board));
    Graph::new(board, technique, links).chains(2..=MOST_LINKS, budget)
}

pub fn of_sets(position: &State, technique: Technique, budget: &mut Budget) -> Found {
    let lengths = if technique == Technique::AlsXyWing { 3..=3 } else { 4..=MOST_LINKS };
    Graph::new(&position.board, technique, in_sets(&position.board)).chains(lengths, budget)
}

pub fn of_any_links(position: &State, technique: Technique, budget: &mut Budget) -> Found {
    let board = &position.board;
    let links = in_units(board).chain(in_sets(board));
    Graph::new(board, technique, links).chains(2..=MOST_LINKS, budget)
}

fn in_units(board: &Board) -> impl Iterator<Item = Link> {
    let of = |digit| [links::conjugate_pairs(board, digit), links::grouped(board, digit)].concat();
    Digit::all().flat_map(of)
}

fn in_sets(board: &Board) -> impl Iterator<Item = Link> {
    almost_locked::all(board).into_iter().flat_map(|set| links::within(board, set.cells))
}

/// The nodes, identified by their index, and the nodes that each one is linked to.
struct Graph<'a> {
    board: &'a Board,
    technique: Technique,
    nodes: Vec<Node>,
    weak: Vec<NodeSet>,
    strong: Vec<NodeSet>,
    /// The strong links into each node, smallest first. Each entry has the node at the other end,
    /// and the reason why the link is strong.
    reasons: Vec<Vec<(usize, Scope)>>,
}

/// One layer of the search. `off` has the nodes that are false before the layer's strong link, and
/// `on` has the nodes that are true after it.
struct Layer {
    off: NodeSet,
    on: NodeSet,
}

impl<'a> Graph<'a> {
    fn new(board: &'a Board, technique: Technique, links: impl IntoIterator<Item = Link>) -> Self {
        let mut links: Vec<_> = links.into_iter().collect();
        links.sort_by_cached_key(|link| link.size(board));
        let (mut nodes, mut reasons, mut numbers) = (Vec::new(), Vec::new(), HashMap::new());
        for link in links {
            let [from, to] = [link.from, link.to].map(|node| {
                *numbers.entry((node.digit, node.cells)).or_insert_with(|| {
                    nodes.push(node);
                    reasons.push(Vec::new());
                    nodes.len() - 1
                })
            });
            reasons[to].push((from, link.scope));
        }
        let linked_to = |node: &Node| {
            let is_linked = |&other: &usize| are_weakly_linked(node, &nodes[other], technique);
            NodeSet::of(nodes.len(), (0..nodes.len()).filter(is_linked))
        };
        let weak = nodes.iter().map(linked_to).collect();
        let strong = reasons
            .iter()
            .map(|links| NodeSet::of(nodes.len(), links.iter().map(|&(from, _)| from)));
        Graph { board, technique, weak, strong: strong.collect(), nodes, reasons }
    }

    /// Finds the chains whose number of strong links is in `lengths`. It spends one node of the
    /// budget for each node of the graph.
    fn chains(&self, lengths: RangeInclusive<usize>, budget: &mut Budget) -> Found {
        budget.spend(self.nodes.len() as u64)?;
        let rivals = |node| Rivals::of(node, self.board, self.technique);
        let rivals: Vec<_> = self.nodes.iter().map(rivals).collect();
        // For each set of marks, the smallest chain that removes that set. The chain is stored with
        // its length and its size.
        let mut best: HashMap<Rivals, ((usize, usize), Vec<Link>)> = HashMap::new();
        for start in (0..self.nodes.len()).filter(|&start| !rivals[start].is_empty()) {
            let layers = self.layers(start, &lengths);
            for length in *lengths.start()..=layers.len() {
                // A chain is valid in both directions, so take it only from the end that has the
                // lower number.
                for end in layers[length - 1].on.iter().filter(|&end| end >= start) {
                    let struck = rivals[start] & rivals[end];
                    if struck.is_empty()
                        || best.get(&struck).is_some_and(|&((shortest, _), _)| shortest < length)
                    {
                        continue;
                    }
                    let Some(links) = self.trace(&layers[..length], end) else { continue };
                    let rank = (length, links.iter().map(|link| link.size(self.board)).sum());
                    if best.get(&struck).is_none_or(|(other, _)| rank < *other) {
                        best.insert(struck, (rank, links));
                    }
                }
            }
        }
        let step = |(_, links): (_, Vec<Link>)| chain::step(self.board, self.technique, &links);
        let mut best: Vec<_> = best.into_iter().collect();
        best.sort_by_key(|&(struck, _)| struck);
        Ok(chain::simplest(best.into_iter().filter_map(|(_, chain)| step(chain)).collect()))
    }

    /// The layers of the breadth-first search from `start`. A node may appear again in a later
    /// layer, until the chains have reached the minimum length.
    fn layers(&self, start: usize, lengths: &RangeInclusive<usize>) -> Vec<Layer> {
        let count = self.nodes.len();
        let (mut off, mut layers) = (NodeSet::of(count, [start]), Vec::new());
        let (mut seen_off, mut seen_on) = (NodeSet::of(count, []), NodeSet::of(count, []));
        while !off.is_empty() && layers.len() < *lengths.end() {
            let on = off.neighbours(&self.strong, &seen_on);
            if layers.len() + 1 >= *lengths.start() {
                seen_off.add_all(&off);
                seen_on.add_all(&on);
            }
            let next = on.neighbours(&self.weak, &seen_off);
            layers.push(Layer { off: std::mem::replace(&mut off, next), on });
        }
        layers
    }

    /// Finds a chain that ends in `end`, takes one link from each layer, and uses no node or set
    /// twice.
    fn trace(&self, layers: &[Layer], end: usize) -> Option<Vec<Link>> {
        // Most chains are found at the first try. If there is no chain, trying every path could
        // take very long, so the number of tries is limited.
        let (mut links, mut tries) = (Vec::new(), 20 * layers.len());
        self.extend_back(layers, end, &mut links, &mut tries).then(|| {
            links.reverse();
            links
        })
    }

    fn extend_back(
        &self,
        layers: &[Layer],
        on: usize,
        links: &mut Vec<Link>,
        tries: &mut usize,
    ) -> bool {
        let Some((layer, earlier)) = layers.split_last() else { return false };
        for &(off, scope) in self.reasons[on].iter().filter(|(off, _)| layer.off.contains(*off)) {
            let link = Link { from: self.nodes[off], to: self.nodes[on], scope };
            if *tries == 0 {
                return false;
            }
            *tries -= 1;
            if repeats(&link, links, earlier.is_empty()) {
                continue;
            }
            links.push(link);
            let Some(previous) = earlier.last() else { return true };
            let mut before = self.weak[off].iter().filter(|&node| previous.on.contains(node));
            if before.any(|node| self.extend_back(earlier, node, links, tries)) {
                return true;
            }
            links.pop();
        }
        false
    }
}

/// Whether `link` reuses a node or a set of the `later` links, which are listed from the end of the
/// chain backwards. As an exception, a chain may start from the node in which it ends, because that
/// proves the node true.
fn repeats(link: &Link, later: &[Link], is_first: bool) -> bool {
    later.iter().enumerate().any(|(at, other)| {
        let closes = is_first && at == 0 && link.from == other.to;
        let has = |node: Node| node == other.from || node == other.to;
        let is_same_set = matches!(link.scope, Scope::Set(_)) && link.scope == other.scope;
        has(link.to) || !closes && (has(link.from) || is_same_set)
    })
}
