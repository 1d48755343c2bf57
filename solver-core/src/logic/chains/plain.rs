//! Plain chains and cycles: paths of links that are weak and strong in turn, with no branching.
//!
//! A *chain* leads from an assumption to its opposite, and so refutes it. A *cycle* leads back to
//! the assumption, so either every second candidate on it is true, or all the others are.
//!
//! Sudoku Explainer walks from every mark, though nearly all the walks find nothing. Here `reach`
//! first tells which ones will, and only those are taken, in the same order.

use super::alternating::{AlternatingChain, Pass};
use super::graph::Graph;
use super::marks::Marks;
use super::names;
use super::reach::{Reach, Starts};
use super::walk::{Found, walk};
use crate::logic::board::Board;
use crate::logic::collector::{Collector, Flow, Want};

const PASSES: [Pass; 3] = [Pass::X, Pass::Y, Pass::Mixed];

/// It spends a node for each mark in a cell that has several.
pub fn search(board: &Board, collector: &mut Collector) -> Flow {
    let graph = Graph::new(board);
    collector.budget.spend(graph.undecided.len() as u64)?;
    let chains = if collector.want == Want::First { best(&graph) } else { all(&graph) };
    chains.into_iter().try_for_each(|chain| collector.push(names::named(chain.into_step(), board)))
}

/// Every chain and cycle, best first.
pub fn all(graph: &Graph) -> Vec<AlternatingChain> {
    // The mixed pass has the links of the other two, so its starts serve for all three.
    let (mut reach, mut found) = (Reach::new(graph, Pass::Mixed), Found::new(Want::All));
    reach.complete();
    let starts = Starts { cyclic: reach.cycle_starts(), ..reach.chain_starts() };
    for pass in PASSES {
        found.begin(pass);
        walk(graph, &starts, &mut found);
    }
    found.ranked()
}

/// The best, and perhaps some others after it.
fn best(graph: &Graph) -> Vec<AlternatingChain> {
    let mut found = Found::new(Want::First);
    for pass in PASSES {
        found.begin(pass);
        if found.longest_chain > 0 || found.longest_cycle > 0 {
            let starts = nearest_starts(Reach::new(graph, pass), &mut found);
            walk(graph, &starts, &mut found);
        }
    }
    found.ranked()
}

/// Extends the reach only as far as a chain or a cycle could still be the best.
fn nearest_starts(mut reach: Reach, found: &mut Found) -> Starts {
    // With n strong links, a cycle has 2n inferences, and a chain has two more.
    let (mut size, mut starts) = (2, Starts::default());
    loop {
        if size + 2 <= found.longest_chain {
            starts = reach.chain_starts();
            // All of these chains have one size, so the first is the best.
if let Some(first) = (starts.refuted | starts.proved).iter().next() {
let first = Marks::from_iter([first]);
(starts.refuted, starts.proved) = (starts.refuted & first, starts.proved & first);
found.expect_chain(size + 2); }
        }
        size += 2;
        if (size + 2 > found.longest_chain && size > found.longest_cycle) || !reach.extend() {
            return Starts { cyclic: reach.cycle_starts(), ..starts };
        }
    }
}
