//! Compares the fast search for plain chains with a naive search.

use super::alternating::AlternatingChain;
use super::graph::Graph;
use super::plain::{PASSES, ranked};
use super::reach::Starts;
use super::walk::{Found, walk};
use crate::logic::classic::board::Board;
use crate::logic::classic::collector::Want;
use crate::logic::classic::ladder::{Climber, LADDER};
use crate::logic::{Step, Technique};
use crate::{Budget, Grid, Solver};

/// The naive search, which walks from every mark and does not use the reach.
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
    steps(found.ranked())
}

fn steps(chains: Vec<AlternatingChain>) -> Vec<Step> {
    chains.into_iter().map(AlternatingChain::into_step).collect()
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
                assert_eq!(steps(ranked(&graph, Want::All)), expected, "{puzzle}");
                assert_eq!(
                    steps(ranked(&graph, Want::First)).first(),
                    expected.first(),
                    "{puzzle}"
                );
            }
            let cycles = [Technique::XCycle, Technique::YCycle, Technique::MixedCycle];
            best_are_cycles += usize::from(cycles.contains(&step.technique));
            board.apply(&step.effect);
        }
    }
    assert!(best_are_cycles >= 10, "{best_are_cycles}");
}
