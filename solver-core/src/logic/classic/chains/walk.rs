//! The paths of plain chains and cycles, found breadth first as Sudoku Explainer finds them.

use super::alternating::{AlternatingChain, Pass, Rank};
use super::effect;
use super::graph::{Graph, Hop, Hops};
use super::links::Constraint;
use super::marks::{Mark, Marks};
use super::reach::Starts;
use crate::Digit;
use crate::logic::Effect;
use crate::logic::classic::CellDigit;
use crate::logic::classic::cells::Cells;
use crate::logic::classic::collector::Want;

type Path = Vec<(Mark, Option<Constraint>)>;

/// [`Reach::leads_to`](super::reach::Reach::leads_to) as a closure, which hides the size of its
/// sets.
type LeadsTo<'a> = &'a dyn Fn(Mark, Mark, usize) -> bool;

/// The chains and cycles found so far, and the greatest length at which another one is still
/// wanted.
pub struct Found {
    want: Want,
    pass: Pass,
    chains: Vec<AlternatingChain>,
    pub longest_chain: usize,
    pub longest_cycle: usize,
    shortest_cycle: usize,
}

impl Found {
    pub fn new(want: Want) -> Found {
        Found {
            want,
            pass: Pass::X,
            chains: Vec::new(),
            longest_chain: 0,
            longest_cycle: 0,
            shortest_cycle: 0,
        }
    }

    pub fn begin(&mut self, pass: Pass) {
        (self.pass, self.shortest_cycle) = (pass, 0);
        (self.longest_chain, self.longest_cycle) = (usize::MAX, usize::MAX);
        if pass == Pass::Y {
            self.longest_chain = 0;
        }
        self.limit_to_better();
    }

    /// Records that the shortest chain has this size, so that nothing with a worse rank is searched
    /// for.
    pub fn expect_chain(&mut self, size: usize) {
        let expected = self.pass.rank(false, size);
        self.limit(|rank| rank <= expected);
        // If a cycle removes a mark, then part of the cycle is a chain that proves the mark false.
        // So no useful cycle is shorter than this.
        self.shortest_cycle = size - 2;
    }

    /// The chains, best first. The sort is stable, so chains of equal rank stay in the order in
    /// which they were found.
    pub fn ranked(mut self) -> Vec<AlternatingChain> {
        self.chains
            .sort_by(|a, b| a.rank.partial_cmp(&b.rank).unwrap_or(std::cmp::Ordering::Equal));
        self.chains
    }

    fn add(&mut self, is_cycle: bool, path: Path, starts_true: bool, effect: Effect) {
        let size = path.len() - usize::from(is_cycle);
        if size <= if is_cycle { self.longest_cycle } else { self.longest_chain } {
            let rank = self.pass.rank(is_cycle, size);
            self.chains.push(AlternatingChain { rank, path, starts_true, effect });
            self.limit_to_better();
        }
    }

    fn limit_to_better(&mut self) {
        if let (Want::First, Some(best)) = (self.want, self.chains.last().map(|chain| chain.rank)) {
            self.limit(|rank| rank < best);
        }
    }

    fn limit(&mut self, is_wanted: impl Fn(Rank) -> bool) {
        let longest = |is_cycle, so_far| {
            let sizes = (4..=so_far).step_by(2);
            sizes.take_while(|&size| is_wanted(self.pass.rank(is_cycle, size))).last().unwrap_or(0)
        };
        (self.longest_chain, self.longest_cycle) =
            (longest(false, self.longest_chain), longest(true, self.longest_cycle));
    }
}

/// Walks from each of the `starts` in order, along the links of the pass that `found` has begun.
pub fn walk(graph: &Graph, starts: &Starts, leads_to: LeadsTo, found: &mut Found) {
    let mut all = starts.cyclic;
    if found.longest_chain > 0 {
        all |= starts.refuted | starts.proved;
    }
    if all.is_empty() {
        return;
    }
    let (hops, queue) = (Hops::new(graph, found.pass), Vec::with_capacity(64));
    let mut walk = Walk { graph, leads_to, hops, queue, reached: Marks::EMPTY, found };
    for start in all.iter() {
        walk.assume_true(start, starts.refuted.contains(start), starts.cyclic.contains(start));
        if starts.proved.contains(start) {
            walk.assume_false(start);
        }
    }
}

/// A mark that has been found true, and how.
#[derive(Clone, Copy)]
struct Visit {
    hop: Hop,
    parent: u16,
    /// How many inferences lead to it, itself included.
    size: u16,
}

struct Walk<'a> {
    graph: &'a Graph<'a>,
    leads_to: LeadsTo<'a>,
    hops: Hops<'a>,
    queue: Vec<Visit>,
    reached: Marks,
    found: &'a mut Found,
}

impl Walk<'_> {
    fn begin(&mut self) {
        self.reached = Marks::EMPTY;
        self.queue.clear();
    }

    fn reach(&mut self, visit: Visit) {
        if !self.reached.contains(visit.hop.on) {
            self.reached.insert(visit.hop.on);
            self.queue.push(visit);
        }
    }

    /// One walk finds the cycles through `start` and the chain that refutes it.
    fn assume_true(&mut self, start: Mark, may_be_refuted: bool, may_cycle: bool) {
        self.begin();
        self.reach(Visit { hop: Hop { on: start, ..Hop::default() }, parent: 0, size: 1 });
        let (rivals, mut contradiction, mut next) = (self.graph.links.weak(start), None, 0);
        while let Some(&visit) = self.queue.get(next) {
            let size = usize::from(visit.size) + 1;
            let mut wants_chain =
                may_be_refuted && contradiction.is_none() && size <= self.found.longest_chain;
            if wants_chain && rivals.contains(visit.hop.on) {
                (contradiction, wants_chain) = (Some(next), false);
            }
            let wants_cycle = may_cycle && size <= self.found.longest_cycle;
            if !wants_chain && !wants_cycle {
                break;
            }
            // If a mark cannot lead back to the start within the remaining links, it is not on any
            // wanted cycle. The same is true of every mark that is first reached from it.
            let links_left = self.found.longest_cycle.saturating_sub(size) / 2 + 1;
            let goes_on = wants_chain && size + 2 <= self.found.longest_chain
                || wants_cycle && (self.leads_to)(visit.hop.on, start, links_left);
            let hops = if goes_on { self.hops.onward(visit.hop.on) } else { 0..0 };
            for number in hops {
                let hop = self.hops.get(number);
                if hop.on == start && wants_cycle && size >= self.found.shortest_cycle {
                    self.close_cycle(next, hop);
                }
                self.reach(Visit { hop, parent: next as u16, size: visit.size + 2 });
            }
            next += 1;
        }
        if let Some(last) = contradiction {
            let mut path = self.path_to(last);
            path.push((start, None));
            self.found.add(false, path, true, effect(start, false));
        }
    }

    fn assume_false(&mut self, start: Mark) {
        self.begin();
        for number in self.hops.strong(start) {
            self.reach(Visit { hop: self.hops.get(number), parent: 0, size: 2 });
        }
        let mut next = 0;
        while let Some(&visit) = self.queue.get(next)
            && usize::from(visit.size) + 2 <= self.found.longest_chain
        {
            for number in self.hops.onward(visit.hop.on) {
                let hop = self.hops.get(number);
                self.reach(Visit { hop, parent: next as u16, size: visit.size + 2 });
                if hop.on == start {
                    let path = self.path_to(self.queue.len() - 1);
                    return self.found.add(false, path, false, effect(start, true));
                }
            }
            next += 1;
        }
    }

    /// The visit at `last`, its parent, and so on back to the assumption.
    fn ancestry(&self, last: usize) -> impl Iterator<Item = Visit> {
        let parent =
            |visit: &Visit| (visit.size > 2).then(|| self.queue[usize::from(visit.parent)]);
        std::iter::successors(Some(self.queue[last]), parent)
    }

    fn path_to(&self, last: usize) -> Path {
        // There is room for the two marks that close a cycle.
        let mut path = Path::with_capacity(usize::from(self.queue[last].size) + 2);
        for Visit { hop, size, .. } in self.ancestry(last) {
            match size {
                1 => path.push((hop.on, None)),
                _ => path.extend([(hop.on, Some(hop.through)), (hop.off, None)]),
            }
        }
        path.reverse();
        path
    }

    /// Records a cycle if it removes anything. A cycle removes a digit from each cell outside the
    /// cycle that sees both a true and a false candidate of that digit on the cycle.
    fn close_cycle(&mut self, last: usize, closing: Hop) {
        let hops = || self.ancestry(last).filter(|visit| visit.size > 1).map(|visit| visit.hop);
        if hops().any(|hop| hop.off == closing.off) {
            return;
        }
        let (mut inside, mut seeing) = (Cells::EMPTY, [[Cells::EMPTY; 2]; 9]);
        for hop in hops().chain([closing]) {
            for (side, mark) in [hop.off, hop.on].into_iter().enumerate() {
                let CellDigit { cell, digit } = mark.candidate();
                inside = inside | Cells::only(cell);
                seeing[digit.index()][side] = seeing[digit.index()][side] | Cells::seeing(cell);
            }
        }
        let mut struck = Vec::new();
        for (digit, [false_ones, true_ones]) in Digit::all().zip(seeing) {
            let cells = (self.graph.board.places(digit) & false_ones & true_ones) - inside;
            struck.extend(cells.into_iter().map(|cell| CellDigit { cell, digit }));
        }
        if !struck.is_empty() {
            struck.sort();
            let mut path = self.path_to(last);
            path.extend([(closing.off, None), (closing.on, Some(closing.through))]);
            self.found.add(true, path, true, Effect::remove(struck));
        }
    }
}
