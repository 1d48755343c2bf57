//! Which marks start a chain or a cycle, found for all of them at once and without the paths.
//!
//! Take one end of a strong link. If it is false, the other end is true, and all that sees that is
//! false. Some of those are ends too, so more is false. That set is the end's *reach*. A mark in
//! the reach that also sees the end itself is false either way.

use super::alternating::Pass;
use super::graph::Graph;
use super::marks::{MARKS, Mark, Marks};

/// The marks from which a walk may find something.
#[derive(Default)]
pub struct Starts {
    /// A chain shows that these are false.
    pub refuted: Marks,
    /// A chain shows that these are true.
    pub proved: Marks,
    /// These may be on a cycle that strikes something.
    pub cyclic: Marks,
}

pub struct Reach<'a> {
    graph: &'a Graph<'a>,
    pass: Pass,
    ends: Vec<Mark>,
    /// For each end, its number in that list.
    numbers: [u16; MARKS],
    linked: Marks,
    /// For each end: its reach over one strong link, and over as many as have been followed.
    near: Vec<Marks>,
    far: Vec<Marks>,
    /// Pairs of an end and another end in its near reach, by their numbers.
    edges: Vec<(u16, u16)>,
    /// Room for the next `far`.
    further: Vec<Marks>,
}

impl<'a> Reach<'a> {
    /// The reach over one strong link.
    pub fn new(graph: &'a Graph, pass: Pass) -> Reach<'a> {
        let linked = Marks::from_iter(graph.strong_links(pass).flatten());
        let (mut ends, mut numbers) = (Vec::with_capacity(128), [0; MARKS]);
        for end in linked.iter() {
            numbers[end.index()] = ends.len() as u16;
            ends.push(end);
        }
        let (links, mut near) = (graph.links, vec![Marks::EMPTY; ends.len()]);
        for [one, other] in graph.strong_links(pass) {
            for (off, on) in [(one, other), (other, one)] {
                let mut seen = links.weak(on) & graph.marks;
                if pass == Pass::X {
                    seen = seen - links.members(links.constraints(on)[0].0);
                }
                near[usize::from(numbers[off.index()])] |= seen;
            }
        }
        let mut edges = Vec::with_capacity(8 * ends.len());
        for (&near, from) in near.iter().zip(0..) {
            for end in (near & linked).iter() { edges.push((from, numbers[end.index()])); }
        }
        edges.retain(|(from, to)| from != to);
        let (far, further) = (near.clone(), Vec::new());
        Reach { graph, pass, ends, numbers, linked, near, far, edges, further }
    }

    /// Follows one more strong link from every end, and says whether that reached anything new.
    pub fn extend(&mut self) -> bool {
        self.further.clone_from(&self.far);
        for &(from, to) in &self.edges {
            self.further[usize::from(from)] |= self.far[usize::from(to)];
        }
        std::mem::swap(&mut self.far, &mut self.further);
        self.has_grown() }

fn has_grown(&self) -> bool {
self.far.iter().zip(&self.further).any(|(&now, &before)| !(now - before).is_empty()) }

    /// Follows all the links. Using each new reach at once takes fewer turns than `extend` would.
    pub fn complete(&mut self) {
        loop { self.further.clone_from(&self.far);
            for &(from, to) in self.edges.iter().chain(self.edges.iter().rev()) {
                let reached = self.far[usize::from(to)];
                self.far[usize::from(from)] |= reached; }
if !self.has_grown() { return; } }
    }

    fn far(&self, end: Mark) -> &Marks {
        &self.far[usize::from(self.numbers[end.index()])]
    }

    /// The marks that see an end and are in its reach.
    fn victims(&self, end: Mark) -> Marks {
        self.graph.links.weak(end) & *self.far(end)
    }

    /// The starts of the chains within this reach. There are none for cycles yet.
    pub fn chain_starts(&self) -> Starts {
        let refuted = self.ends.iter().fold(Marks::EMPTY, |all, &end| all | self.victims(end));
        let mut proved = Marks::EMPTY;
        for [one, other] in self.graph.strong_links(self.pass) {
            for (end, partner) in [(one, other), (other, one)] {
                if self.far(end).contains(partner) {
                    proved.insert(end);
                }
            }
        }
        Starts { refuted: refuted & self.graph.undecided, proved, cyclic: Marks::EMPTY }
    }

    /// The starts of the cycles within this reach that may strike something. Such a cycle's false
    /// marks all reach each other, and what it strikes sees one of them and is near another.
    pub fn cycle_starts(&self) -> Marks {
        let mut on_cycles = Marks::EMPTY;
        for &end in self.ends.iter().filter(|&&end| !self.victims(end).is_empty()) {
            let reached = *self.far(end) & self.linked;
            if (reached - on_cycles).is_empty() {
                continue;
            }
            let (mut mutual, mut near) = (Marks::EMPTY, Marks::EMPTY);
            reached.iter().filter(|&other| self.far(other).contains(end)).for_each(|other| {
                mutual.insert(other);
                near |= self.near[usize::from(self.numbers[other.index()])];
            });
            if mutual.iter().nth(1).is_some() && !(near & self.graph.links.weak(end)).is_empty() {
                on_cycles |= mutual;
            }
        }
        if on_cycles.is_empty() { return on_cycles; }
let both_ways = self.graph.strong_links(self.pass).flat_map(|[a, b]| [(a, b), (b, a)]);
        both_ways.filter(|&(off, _)| on_cycles.contains(off)).map(|(_, on)| on).collect()
    }
}
