//! Meeting a request by local search, which always continues from the most promising puzzles so
//! far.
//!
//! A *neighbour* of a puzzle differs from it by a few clues. A puzzle with few clues, or a very
//! hard one, often has neighbours that are nearly as good, and sometimes one that is better. Each
//! round visits a fixed number of puzzles and waits for all of them, so the result does not depend
//! on the number of threads.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::checker::Checker;
use super::miss::{Miss, Shortfall};
use super::neighbours;
use super::request::Request;
use crate::lanes::Lanes;
use crate::logic::classic::{Hardness, hardness};
use crate::{Budget, Cell, GaveUp, Grid, Rng, parallel};

/// The number of puzzles that one round visits.
pub(super) const ROUND: usize = 8;

/// The cost of a new puzzle in nodes, and the extra cost if its hardness is measured.
const NODES_A_PUZZLE: u64 = 5;
const NODES_FOR_HARDNESS: u64 = 40;

/// When more puzzles than this have been seen, all except the best are forgotten.
const MOST_REMEMBERED: usize = 1 << 18;

/// A puzzle that is waiting to be visited. A greater lead is more promising. `tie_breaker` is a random
/// number that breaks ties.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    surplus_clues: Reverse<usize>,
    hardness: Hardness,
    tie_breaker: u32,
    puzzle: Grid,
}

pub(super) struct Climb<'a> {
    request: &'a Request,
    orbits: &'a [Vec<Cell>],
    rng: Rng,
    leads: BinaryHeap<Lead>,
    seen: HashSet<Grid>,
}

/// The result of visiting one lead.
enum Visit {
    Met,
    /// The puzzle does not meet the request. This holds the reason, if the puzzle was checked, and
    /// its new neighbours.
    Missed(Option<Miss>, Vec<Lead>),
}

impl<'a> Climb<'a> {
    pub fn new(request: &'a Request, orbits: &'a [Vec<Cell>], rng: Rng) -> Climb<'a> {
        Climb { request, orbits, rng, leads: BinaryHeap::new(), seen: HashSet::new() }
    }

    /// Returns whether the climb has run out of leads, and needs a new puzzle to start from.
    pub fn is_stuck(&self) -> bool {
        self.leads.is_empty()
    }

    pub fn start_from(&mut self, puzzle: Grid) {
        self.add(self.lead(puzzle, 0));
    }

    /// Visits the best leads, and returns the first that meets the request.
    pub fn round(
        &mut self,
        threads: usize,
        budget: &mut Budget,
        shortfall: &mut Shortfall,
    ) -> Result<Option<Grid>, GaveUp> {
        let best: Vec<_> = (0..ROUND).map_while(|_| self.leads.pop()).collect();
        let nodes = budget.left();
        let visits = parallel::map(threads, &best, |lead| {
            let (mut engine, mut budget) = (Lanes::new(), Budget::new(nodes));
            let checker = &mut Checker { engine: &mut engine, budget: &mut budget };
            (self.visit(lead, checker), budget.spent())
        });
        for (Lead { puzzle, .. }, (visit, spent)) in best.into_iter().zip(visits) {
            budget.spend(spent)?;
            let Visit::Missed(miss, leads) = visit? else { return Ok(Some(puzzle)) };
            miss.into_iter().for_each(|miss| shortfall.note(miss));
            leads.into_iter().for_each(|lead| self.add(lead));
        }
        if self.seen.len() > MOST_REMEMBERED {
            self.leads = (0..MOST_REMEMBERED / 64).map_while(|_| self.leads.pop()).collect();
            self.seen = self.leads.iter().map(|lead| lead.puzzle).collect();
        }
        Ok(None)
    }

    fn visit(&self, lead: &Lead, checker: &mut Checker) -> Result<Visit, GaveUp> {
        let puzzle = &lead.puzzle;
        let mut miss = None;
        // Rating takes far longer than the other work, so only one in 32 of the unpromising leads
        // is rated.
        if self.request.is_within_reach(lead.hardness) || lead.tie_breaker.is_multiple_of(32) {
            miss = self.request.miss(puzzle, checker.budget)?;
            match miss {
                None => return Ok(Visit::Met),
                // The puzzle is already too hard, and its neighbours would lead further from the
                // wanted rating.
                Some(Miss::Above(_)) if self.request.is_very_hard() => {
                    return Ok(Visit::Missed(miss, Vec::new()));
                }
                Some(_) => {}
            }
        }
        let fewest = self.request.clues.unwrap_or(0);
        let mut near = match &self.request.pattern {
            Some(pattern) => neighbours::by_changing(puzzle, pattern, checker)?,
            None => neighbours::by_moving(puzzle, self.orbits, checker)?,
        };
        near.retain(|neighbour| neighbour.clue_count() >= fewest && !self.seen.contains(neighbour));
        if self.request.pattern.is_none() {
            neighbours::minimise(&mut near, self.orbits, fewest, checker)?;
        }
        let cost = NODES_A_PUZZLE + NODES_FOR_HARDNESS * u64::from(self.request.is_very_hard());
        checker.budget.spend(cost * near.len() as u64)?;
        Ok(Visit::Missed(
            miss,
            near.into_iter()
                .map(|neighbour| self.lead(neighbour, lead.hardness.score * 7 / 8))
                .collect(),
        ))
    }

    fn lead(&self, puzzle: Grid, floor: usize) -> Lead {
        let surplus = self.request.clues.map_or(0, |clues| puzzle.clue_count() - clues);
        let hardness = if self.request.is_very_hard() {
            hardness(&puzzle, floor)
        } else {
            Hardness::default()
        };
        Lead { surplus_clues: Reverse(surplus), hardness, tie_breaker: 0, puzzle }
    }

    fn add(&mut self, lead: Lead) {
        if self.seen.insert(lead.puzzle) {
            self.leads.push(Lead { tie_breaker: self.rng.word(), ..lead });
        }
    }
}
