//! A plain chain or cycle that has been found, with its rank and its conversion to a step.

use super::length_bonus;
use super::links::{Constraint, Links};
use super::marks::Mark;
use crate::logic::{Effect, Group, Inference, Link, Rating, Step, Technique};

/// The kinds of link that a search may use. The search makes one pass over the board for each
/// variant.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Pass {
    /// No link within a cell, so the chain stays on one digit.
    X,
    /// Strong links only within a cell.
    Y,
    /// Every link.
    Mixed,
}

impl Pass {
    /// Whether this pass may follow a strong link through `constraint`.
    pub fn follows(self, constraint: Constraint) -> bool {
        self != if constraint.is_cell() { Pass::X } else { Pass::Y }
    }

    pub fn rank(self, is_cycle: bool, size: usize) -> Rank {
        let base = if self == Pass::Mixed {
            7.0
        } else if is_cycle {
            6.5
        } else {
            6.6
        };
        Rank(base + (0..length_bonus(size)).fold(0.0, |bonus, _| bonus + 0.1), size, self)
    }
}

/// The order of preference among chains, in which the lowest is best. Chains are compared by
/// rating, then by size, and then by pass. The rating is summed in floating point, as in Sudoku
/// Explainer, so that rounding errors break ties in the same way.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Rank(f64, usize, Pass);

/// A chain or a cycle, whose links are weak and strong in turn.
pub struct AlternatingChain {
    pub rank: Rank,
    /// The marks, which are alternately true and false. The path starts at the assumption, and ends
    /// at the same mark. A mark that is reached by a strong link comes with that link's constraint.
    pub path: Vec<(Mark, Option<Constraint>)>,
    pub starts_true: bool,
    pub effect: Effect,
}

impl AlternatingChain {
    pub fn complexity(&self) -> usize {
        self.rank.1
    }

    /// Each mark of the path, and whether it is true.
    pub fn claims(&self) -> impl DoubleEndedIterator<Item = (Mark, bool)> {
        let claim = |at: usize| (self.path[at].0, at.is_multiple_of(2) == self.starts_true);
        (0..self.path.len()).map(claim)
    }

    pub fn strong_links(&self) -> impl Iterator<Item = Constraint> {
        self.path.iter().filter_map(|&(_, strong)| strong)
    }

    pub fn into_step(self) -> Step {
        let Rank(rating, size, pass) = self.rank;
        let infer = |(position, (mark, is_true)): (usize, (Mark, bool))| {
            let previous = position.checked_sub(1);
            let link = previous.map_or(Link::Assumed, |previous| {
                let weak = || Links::get().shared(self.path[previous].0, mark);
                self.path[position].1.unwrap_or_else(weak).link()
            });
            let premises = previous.into_iter().collect();
            Inference { candidate: mark.candidate().into(), is_true, link, premises }
        };
        let chains = vec![self.claims().enumerate().map(infer).collect()];
        let technique = match (self.path.len() > size, pass) {
            (true, Pass::X) => Technique::XCycle,
            (true, Pass::Y) => Technique::YCycle,
            (true, Pass::Mixed) => Technique::MixedCycle,
            (false, Pass::X) => Technique::XChain,
            (false, _) => Technique::ForcingChain,
        };
        let rating = Rating::from_tenths((rating * 10.0).round() as u8);
        Step { rating: Some(rating), chains, ..Step::new(technique, Group::default(), self.effect) }
    }
}
