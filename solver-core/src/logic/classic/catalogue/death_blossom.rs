//! Death Blossom. Each candidate of a *stem* cell has an almost locked set, called its *petal*,
//! which becomes a naked set if the stem takes that candidate. The stem must take one of its
//! candidates, so a mark that every petal would rule out is false.

use super::almost_locked::{self, AlmostLockedSet};
use super::chain;
use super::links::{Link, Node, Scope};
use crate::logic::classic::State;
use crate::logic::classic::board::Board;
use crate::logic::classic::cells::Cells;
use crate::logic::{Step, Technique};
use crate::{Cell, Digit, DigitSet};

pub fn search(State { board, .. }: &State, technique: Technique) -> Vec<Step> {
    let (sets, mut steps) = (almost_locked::all(board), Vec::new());
    for stem in board.by_mark_count()[1] {
        let is_locked_by = |set: &AlmostLockedSet, digit| {
            !set.cells.contains(stem)
                && set.node(digit).is_some_and(|node| node.seen_by.contains(stem))
        };
        let petals =
            |digit| (digit, sets.iter().filter(|set| is_locked_by(set, digit)).collect::<Vec<_>>());
        let petals: Vec<_> = board.marks(stem).into_iter().map(petals).collect();
        for target in board.candidates(board.open(), DigitSet::ALL - board.marks(stem)) {
            let smallest = |(digit, sets): &(Digit, Vec<&AlmostLockedSet>)| {
                sets.iter().find_map(|set| {
                    let to = *set
                        .node(target.digit)
                        .filter(|node| node.seen_by.contains(target.cell))?;
                    Some(Link { from: *set.node(*digit)?, to, scope: Scope::Set(set.cells) })
                })
            };
            if let Some(links) = petals.iter().map(smallest).collect::<Option<Vec<Link>>>() {
                steps.extend(step(board, technique, stem, &links));
            }
        }
    }
    chain::simplest(steps)
}

fn step(board: &Board, technique: Technique, stem: Cell, petals: &[Link]) -> Option<Step> {
    let cells = petals.iter().fold(Cells::EMPTY, |all, petal| all | petal.to.cells);
    let Node { digit, seen_by, .. } = Node::new(petals.first()?.to.digit, cells);
    let effect = board.removal(seen_by, DigitSet::only(digit))?;
    let pattern = board.group(Cells::only(stem), DigitSet::ALL, &[]);
    let links = petals.iter().map(|petal| petal.as_strong_link(board)).collect();
    Some(Step { links, ..Step::new(technique, pattern, effect) })
}
