//! Plain chains and cycles: paths of links that are weak and strong in turn, with no branching.
//!
//! A *chain* leads from an assumption to its opposite, and so refutes it. A *cycle* leads back to
//! the assumption, so either every second candidate on it is true, or all the others are.
//!
//! Sudoku Explainer walks from every mark, though nearly all the walks find nothing. Here `reach`
//! first tells which ones will, and only those are taken, in the same order.

use super::alternating::{AlternatingChain, Pass};
use super::graph::Graph;
use super::marks::{Marks, WORDS};
use super::names;
use super::reach::{Numbered, Reach, Starts};
use super::walk::{Found, walk};
use crate::logic::board::Board;
use crate::logic::collector::{Collector, Flow, Want};

const PASSES: [Pass; 3] = [Pass::X, Pass::Y, Pass::Mixed];

/// It spends a node for each mark in a cell that has several.
pub fn search(board: &Board, collector: &mut Collector) -> Flow {
    let graph = Graph::new(board);
    collector.budget.spend(graph.undecided.len() as u64)?;
    let chains = ranked(&graph, collector.want);
    chains.into_iter().try_for_each(|chain| collector.push(names::named(chain.into_step(), board)))
}

/// The chains and cycles, best first. If only that one is wanted, others may be left out.
pub fn ranked(graph: &Graph, want: Want) -> Vec<AlternatingChain> {
    let search = match (graph.marks.len(), want) {
        (..=128, Want::First) => best::<2>,
        (..=256, Want::First) => best::<4>,
        (_, Want::First) => best::<WORDS>,
        (..=128, Want::All) => all::<2>,
        (..=256, Want::All) => all::<4>,
        (_, Want::All) => all::<WORDS>,
    };
    search(graph).ranked()
}

fn all<const W: usize>(graph: &Graph) -> Found {
    let numbered = Numbered::<W>::new(graph);
    // The mixed pass has the links of the other two, so its starts serve for all three.
    let (mut reach, mut found) = (Reach::new(&numbered, Pass::Mixed), Found::new(Want::All));
    while reach.extend() {}
    let starts = Starts { cyclic: reach.cycle_starts(), ..reach.chain_starts() };
    for pass in PASSES {
        found.begin(pass);
        walk(graph, &starts, &|mark, start, links| reach.leads_to(mark, start, links), &mut found);
    }
    found
}

fn best<const W: usize>(graph: &Graph) -> Found {
    let (numbered, mut found) = (Numbered::<W>::new(graph), Found::new(Want::First));
    for pass in PASSES {
        found.begin(pass);
        if found.longest_chain > 0 || found.longest_cycle > 0 {
            let mut reach = Reach::new(&numbered, pass);
            let starts = nearest_starts(&mut reach, &mut found);
            walk(
                graph,
                &starts,
                &|mark, start, links| reach.leads_to(mark, start, links),
                &mut found,
            );
        }
    }
    found
}

/// Extends the reach only as far as a chain or a cycle could still be the best.
fn nearest_starts<const W: usize>(reach: &mut Reach<W>, found: &mut Found) -> Starts {
    // With n strong links, a cycle has 2n inferences, and a chain has two more.
    let (mut size, mut starts) = (2, Starts::default());
    loop {
        if size + 2 <= found.longest_chain {
            starts = reach.chain_starts();
            // All of these chains have one size, so the first is the best.
            if let Some(first) = (starts.refuted | starts.proved).iter().next() {
                let first = Marks::only(first);
                (starts.refuted, starts.proved) = (starts.refuted & first, starts.proved & first);
                found.expect_chain(size + 2);
            }
        }
        size += 2;
        if (size + 2 > found.longest_chain && size > found.longest_cycle) || !reach.extend() {
            return Starts { cyclic: reach.cycle_starts(), ..starts };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::ladder::{Climber, LADDER};
    use crate::logic::{Step, Technique};
    use crate::{Budget, Grid, Solver};

    /// The plain twin: a walk from every mark, with no reach to go by.
    fn from_every_mark(graph: &Graph) -> Vec<Step> {
        let (all, mut found) = (graph.undecided, Found::new(Want::All));
        for pass in PASSES {
            found.begin(pass);
            let ends = graph.strong_links(pass).flatten().collect();
            walk(
                graph,
                &Starts { refuted: all, proved: ends, cyclic: ends },
                &|_, _, _| true,
                &mut found,
            );
        }
        steps(found)
    }

    fn steps(found: Found) -> Vec<Step> {
        found.ranked().into_iter().map(AlternatingChain::into_step).collect()
    }

    #[test]
    fn the_reach_loses_no_chain_and_no_cycle() {
        let (mut best_are_cycles, budget) = (0, &mut Budget::default());
        for index in 0..150 {
            let puzzle: Grid = Solver::default().generate(16, index).unwrap();
            let (mut board, mut climber) = (Board::new(&puzzle), Climber::new(LADDER, budget));
            while let Some(step) = climber.next_step(&board).unwrap() {
                if !step.chains.is_empty() {
                    let graph = Graph::new(&board);
                    let expected = from_every_mark(&graph);
                    assert_eq!(steps(all::<WORDS>(&graph)), expected, "{puzzle}");
                    assert_eq!(steps(best::<4>(&graph)).first(), expected.first(), "{puzzle}");
                }
                let cycles = [Technique::XCycle, Technique::YCycle, Technique::MixedCycle];
                best_are_cycles += usize::from(cycles.contains(&step.technique));
                board.apply(&step.effect);
            }
        }
        assert!(best_are_cycles >= 10, "{best_are_cycles}");
    }
}
