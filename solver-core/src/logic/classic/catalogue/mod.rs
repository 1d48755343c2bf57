//! The techniques that players know by name, in the order in which a person would try them.
//!
//! Sudoku Explainer skips a pattern if an easier pattern has the same effect, and each of its
//! chains removes only one candidate. The searches here find a pattern wherever it occurs, together
//! with every candidate that it removes.
//!
//! | File | Purpose |
//! |---|---|
//! | `sets`, `fish`, `sue_de_coq` | Counting arguments |
//! | `rectangles` | Unique, hidden and avoidable rectangles |
//! | `links`, `almost_locked` | The strong links of a board |
//! | `chain` | What a chain of strong links removes, and the step that describes it |
//! | `shapes`, `colouring`, `death_blossom` | The chains that have a shape of their own |
//! | `aic`, `node_set` | Chains of any length |

mod aic;
mod almost_locked;
mod chain;
mod colouring;
mod death_blossom;
mod fish;
mod links;
mod node_set;
mod rectangles;
mod sets;
mod shapes;
mod sue_de_coq;

use std::collections::HashSet;

use super::State;
use super::ladder;
use crate::logic::Step;
use crate::logic::Technique::{self, *};
use crate::{Budget, GaveUp};

/// A technique, and a search for its steps.
pub struct Entry {
    pub technique: Technique,
    search: Search,
}

type Found = Result<Vec<Step>, GaveUp>;

enum Search {
    /// Use Sudoku Explainer's search, because it misses no step of this technique.
    Ladder,
    Pattern(fn(&State, Technique) -> Vec<Step>),
    Chains(fn(&State, Technique, &mut Budget) -> Found),
}

const fn ladder(technique: Technique) -> Entry {
    Entry { technique, search: Search::Ladder }
}

const fn pattern(technique: Technique, search: fn(&State, Technique) -> Vec<Step>) -> Entry {
    Entry { technique, search: Search::Pattern(search) }
}

const fn chains(
    technique: Technique,
    search: fn(&State, Technique, &mut Budget) -> Found,
) -> Entry {
    Entry { technique, search: Search::Chains(search) }
}

pub const CATALOGUE: &[Entry] = &[
    ladder(LastCell),
    ladder(HiddenSingle),
    ladder(NakedSingle),
    ladder(Pointing),
    ladder(Claiming),
    pattern(NakedPair, sets::naked),
    pattern(HiddenPair, sets::hidden),
    pattern(NakedTriple, sets::naked),
    pattern(HiddenTriple, sets::hidden),
    pattern(XWing, fish::plain),
    pattern(Skyscraper, shapes::two_links),
    pattern(TwoStringKite, shapes::two_links),
    ladder(XyWing),
    pattern(UniqueRectangle, rectangles::search),
    pattern(RemotePair, shapes::remote_pairs),
    pattern(WWing, shapes::w_wings),
    ladder(XyzWing),
    pattern(Swordfish, fish::plain),
    pattern(NakedQuad, sets::naked),
    pattern(HiddenQuad, sets::hidden),
    pattern(TurbotFish, shapes::two_links),
    pattern(FinnedXWing, fish::finned),
    pattern(EmptyRectangle, shapes::two_links),
    pattern(HiddenRectangle, rectangles::search),
    pattern(AvoidableRectangle, rectangles::search),
    ladder(Bug),
    pattern(SimpleColouring, colouring::simple),
    pattern(Jellyfish, fish::plain),
    ladder(UniqueLoop),
    pattern(FinnedSwordfish, fish::finned),
    pattern(MultiColouring, colouring::multi),
    chains(XChain, aic::on_one_digit),
    chains(XyChain, aic::of_bivalue_cells),
    pattern(SueDeCoq, sue_de_coq::search),
    pattern(FinnedJellyfish, fish::finned),
    chains(Aic, aic::of_cells_and_groups),
    pattern(AlsXz, shapes::als_xz),
    chains(AlsXyWing, aic::of_sets),
    chains(AlsChain, aic::of_sets),
    pattern(DeathBlossom, death_blossom::search),
    chains(Aic, aic::of_any_links),
];

impl Entry {
    /// Finds the steps of this entry. If several steps have the same effect, only the first is
    /// kept.
    pub fn steps(&self, position: &State, budget: &mut Budget) -> Found {
        let mut steps = match self.search {
            Search::Ladder => return ladder::steps_of(self.technique, &position.board, budget),
            Search::Pattern(search) => search(position, self.technique),
            Search::Chains(search) => search(position, self.technique, budget)?,
        };
        let mut effects = HashSet::new();
        steps.retain(|step| effects.insert((step.variant, step.effect.clone())));
        Ok(steps)
    }
}

/// Every step of a technique, whether or not it is in the catalogue.
pub fn steps_of(technique: Technique, position: &State, budget: &mut Budget) -> Found {
    let mut entries = CATALOGUE.iter().filter(|entry| entry.technique == technique);
    let Some(first) = entries.next() else {
        return ladder::steps_of(technique, &position.board, budget);
    };
    let mut steps = first.steps(position, budget)?;
    for entry in entries {
        steps.extend(entry.steps(position, budget)?);
        steps = chain::simplest(steps);
    }
    Ok(steps)
}

impl Technique {
    /// Returns the techniques that [`Order::Teacher`](crate::logic::Order::Teacher) looks for by
    /// name in classic Sudoku, in the order in which it tries them.
    pub fn taught() -> impl Iterator<Item = Technique> + Clone {
        let techniques = || CATALOGUE.iter().map(|entry| entry.technique);
        let is_first = move |&(at, technique): &(usize, Technique)| {
            techniques().position(|other| other == technique) == Some(at)
        };
        techniques().enumerate().filter(is_first).map(|(_, technique)| technique)
    }
}
