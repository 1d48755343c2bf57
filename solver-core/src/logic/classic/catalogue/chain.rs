//! Working out what a chain removes, and building the step that describes it.
//!
//! A chain is a sequence of strong links, each weakly linked to the next. If the chain's first node
//! is false, then its last node is true. A mark that is weakly linked to a node is called a *rival*
//! of that node, and a mark that is a rival of both ends must be false. If the two ends are weakly
//! linked to each other, the chain is a loop, and one side of every weak link in it is true.

use std::ops::{BitAnd, BitOr};

use super::links::{Link, Node, Scope};
use crate::logic::Technique::{self, *};
use crate::logic::classic::CellDigit;
use crate::logic::classic::board::Board;
use crate::logic::classic::cells::Cells;
use crate::logic::classic::chains::length_bonus;
use crate::logic::{self, Chain, Effect, Group, Inference, Step, Variant};
use crate::{Digit, DigitSet};

/// The marks that are weakly linked to a node, stored as a set of cells for each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rivals([Cells; 9]);

impl Rivals {
    /// The rivals of `node`. Only an AIC uses weak links within a cell. In the other chains, a weak
    /// link joins the same digit in different cells.
    pub fn of(node: &Node, board: &Board, technique: Technique) -> Rivals {
        let is_in_cell = technique == Aic && !node.cells.has_several();
        let own = if is_in_cell { node.cells } else { Cells::EMPTY };
        let mut rivals = board.all_places().map(|places| places & own);
        rivals[node.digit.index()] = node.seen_by & board.places(node.digit);
        Rivals(rivals)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    fn candidates(self) -> Vec<CellDigit> {
        let of = |(digit, cells): (Digit, Cells)| {
            cells.into_iter().map(move |cell| CellDigit { cell, digit })
        };
        let mut candidates: Vec<_> = Digit::all().zip(self.0).flat_map(of).collect();
        candidates.sort();
        candidates
    }
}

impl BitAnd for Rivals {
    type Output = Rivals;

    fn bitand(self, other: Rivals) -> Rivals {
        Rivals(std::array::from_fn(|digit| self.0[digit] & other.0[digit]))
    }
}

impl BitOr for Rivals {
    type Output = Rivals;

    fn bitor(self, other: Rivals) -> Rivals {
        Rivals(std::array::from_fn(|digit| self.0[digit] | other.0[digit]))
    }
}

pub fn are_weakly_linked(a: &Node, b: &Node, technique: Technique) -> bool {
    a.sees(b) || technique == Aic && a.shares_cell(b)
}

/// The step of a chain of two or more links, if it removes anything.
pub fn step(board: &Board, technique: Technique, links: &[Link]) -> Option<Step> {
    let (first, last) = (links.first()?, links.last()?);
    let rivals = |node: &Node| Rivals::of(node, board, technique);
    let rivals_of_any =
        |nodes: &[Node]| nodes.iter().map(rivals).fold(Rivals::default(), Rivals::bitor);
    let ends = [first.reversed(), *last].map(|link| consequences(board, &link));
    let at_ends = rivals_of_any(&ends[0]) & rivals_of_any(&ends[1]);

    let mut struck = at_ends;
    if technique.has_loops() && are_weakly_linked(&last.to, &first.from, technique) {
        for (link, next) in links.iter().zip(links.iter().cycle().skip(1)) {
            struck = struck | rivals(&link.to) & rivals(&next.from);
            // In a loop, a set loses one of its two linking digits, so it must hold all its other
            // digits.
            let others = consequences(board, link).into_iter().filter(|node| *node != link.to);
            struck = struck | rivals_of_any(&others.collect::<Vec<_>>());
        }
    }
    if struck.is_empty() {
        return None;
    }

    let is_loop = struck != at_ends;
    let mut step = Step::new(technique, Group::default(), Effect::remove(struck.candidates()));
    step.links = links.iter().map(|link| link.as_strong_link(board)).collect();
    if !is_loop {
        let [from, to] = ends.map(|nodes| {
            let used = nodes.iter().filter(|node| !(rivals(node) & struck).is_empty());
            let (cells, digits) = used.fold((Cells::EMPTY, DigitSet::EMPTY), |all, node| {
                (all.0 | node.cells, all.1.with(node.digit))
            });
            board.group(cells, digits, &[])
        });
        (step.links[0].from, step.links[links.len() - 1].to) = (from, to);
    }
    let is_large_set = |link: &Link| matches!(link.scope, Scope::Set(set) if set.has_several());
    step.variant = match technique {
        AlsXz if is_loop => Some(Variant::DoublyLinked),
        _ if is_loop => Some(Variant::Loop),
        Aic if links.iter().any(is_large_set) => Some(Variant::WithSets),
        Aic if links.iter().any(Link::is_grouped) => Some(Variant::Grouped),
        _ => None,
    };
    if matches!(technique, XChain | XyChain | Aic | AlsChain) {
        step = step.harder_by(length_bonus(2 * links.len() + 2));
    }
    if technique.is_used_in_ratings() {
        step.chains.extend(at_ends.candidates().first().and_then(|&mark| refutation(mark, links)));
    }
    Some(step)
}

/// The nodes that are true if the link's first node is false. For a link within an almost locked
/// set, these are all the set's other digits.
fn consequences(board: &Board, link: &Link) -> Vec<Node> {
    let Scope::Set(cells) = link.scope else { return vec![link.to] };
    let digits = board.digits_in(cells).without(link.from.digit);
    digits.into_iter().map(|digit| Node::among(board, digit, cells)).collect()
}

/// Rewrites a chain in Sudoku Explainer's form, which leads from `struck` being true to `struck`
/// being false. Returns `None` unless every node is a single mark.
fn refutation(struck: CellDigit, links: &[Link]) -> Option<Chain> {
    let mark = |node: Node| Some(CellDigit { cell: node.cells.sole()?, digit: node.digit });
    let weak = |a: CellDigit, b: CellDigit| {
        (Cells::only(a.cell) | Cells::only(b.cell))
            .shared_units()
            .next()
            .map(|unit| logic::Link::Unit(unit.into()))
    };
    let (mut claims, mut on) = (vec![(struck, logic::Link::Assumed)], struck);
    for link in links {
        let (from, to) = (mark(link.from)?, mark(link.to)?);
        let strong = match link.scope {
            Scope::Unit(unit) => logic::Link::Unit(unit.into()),
            Scope::Set(_) => logic::Link::Cell,
        };
        claims.extend([(from, weak(on, from)?), (to, strong)]);
        on = to;
    }
    claims.push((struck, weak(on, struck)?));
    let infer = |(at, (candidate, link)): (usize, (CellDigit, _))| {
        let premises = at.checked_sub(1).into_iter().collect();
        Inference { candidate: candidate.into(), is_true: at % 2 == 0, link, premises }
    };
    Some(claims.into_iter().enumerate().map(infer).collect())
}

/// Sorts the steps from the smallest to the largest, and drops each step that removes nothing more
/// than a smaller step does.
pub fn simplest(mut steps: Vec<Step>) -> Vec<Step> {
    steps.sort_by_cached_key(|step| (step.size(), usize::MAX - step.effect.removed().len()));
    let mut kept: Vec<Step> = Vec::new();
    for step in steps {
        if !kept.iter().any(|smaller| smaller.effect.includes(&step.effect)) {
            kept.push(step);
        }
    }
    kept
}

impl Technique {
    /// Whether a chain of this technique can be a loop. The short patterns cannot, because their
    /// loops have other names. For example, a Skyscraper that closes is an X-Wing.
    fn has_loops(self) -> bool {
        matches!(self, XChain | XyChain | Aic | AlsXz | AlsXyWing | AlsChain)
    }
}
