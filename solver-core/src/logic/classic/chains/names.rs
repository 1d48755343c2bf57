//! Giving some shapes of chain the names that players use. Renaming a chain does not change its
//! rating.

use crate::logic::classic::CellDigit;
use crate::logic::classic::board::Board;
use crate::logic::classic::cells::Cells;
use crate::logic::{Inference, Link, Step, Technique};
use crate::{Unit, UnitKind};

pub fn named(mut step: Step, board: &Board) -> Step {
    let chain = &mut step.chains[0];
    let keeps_digit =
        chain.iter().all(|inference| inference.is_true || inference.link != Link::Cell);
    if !chain[0].is_true || !keeps_digit {
        return step;
    }
    let in_cell: Vec<_> =
        chain.iter().step_by(2).skip(1).map(|inference| inference.link == Link::Cell).collect();
    step.technique = match (step.technique, &in_cell[..]) {
        (Technique::XChain, [_, _]) => two_strong_links(chain, board),
        (Technique::ForcingChain, [true, false, true]) => Technique::WWing,
        (Technique::ForcingChain, _) if !in_cell.contains(&false) => Technique::XyChain,
        (technique, _) => technique,
    };
    step
}

/// Tells a Skyscraper, a Two-String Kite and a Turbot Fish apart, by the rows or columns of the two
/// strong links. A link that lies in a box as well is relabelled with its row or column, so that
/// the explanation fits the name.
fn two_strong_links(chain: &mut [Inference], board: &Board) -> Technique {
    let ends = |last: usize| {
        chain[last - 1..=last]
            .iter()
            .map(|inference| CellDigit::of(inference.candidate).cell)
            .collect::<Cells>()
    };
    let line_of = |last: usize| ends(last).shared_units().find(|unit| unit.kind() != UnitKind::Box);
    let is_strong =
        |line: &Unit| board.places_in(*line, CellDigit::of(chain[0].candidate).digit).len() == 2;
    let [Some(first), Some(second)] = [2, 4].map(|last| line_of(last).filter(is_strong)) else {
        return Technique::TurbotFish;
    };
    let technique = match first.kind() == second.kind() {
        true if line_of(3).is_some() => Technique::Skyscraper,
        false if ends(3).shared_units().any(|unit| unit.kind() == UnitKind::Box) => {
            Technique::TwoStringKite
        }
        _ => return Technique::TurbotFish,
    };
    (chain[2].link, chain[4].link) = (Link::Unit(first.into()), Link::Unit(second.into()));
    technique
}
