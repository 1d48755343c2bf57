//! The rules, each in its own file. A rule's file only lists the groups of cells that the rule
//! constrains.

mod cage;
mod diagonal;
mod extra_region;
pub(super) mod lines;
mod moves;
pub(super) mod regions;
pub(super) mod windoku;

use super::group::Group;
use super::square::Square;

/// An extra rule, in addition to the basic rules for rows, columns and regions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// No value may repeat on the diagonal from the bottom left to the top right.
    RisingDiagonal,
    /// No value may repeat on the diagonal from the top left to the bottom right.
    FallingDiagonal,
    /// Two cells that are a knight's move apart in chess must hold different values.
    AntiKnight,
    /// Two cells that are a king's move apart in chess must hold different values.
    AntiKing,
    /// No value repeats in these cells.
    ExtraRegion(Vec<Square>),
    /// No value repeats in these cells. If a sum is given, the values must add up to it.
    Cage(Vec<Square>, Option<u32>),
}

impl Rule {
    /// Returns the name of this kind of rule, such as `anti-knight`.
    pub fn name(&self) -> &'static str {
        match self {
            Rule::RisingDiagonal | Rule::FallingDiagonal => "diagonal",
            Rule::AntiKnight => "anti-knight",
            Rule::AntiKing => "anti-king",
            Rule::ExtraRegion(_) => "extra regions",
            Rule::Cage(..) => "killer",
        }
    }

    /// Returns a sentence that explains this kind of rule to a player.
    pub fn in_words(&self) -> &'static str {
        match self {
            Rule::RisingDiagonal => {
                "No number repeats on the diagonal from the bottom left corner."
            }
            Rule::FallingDiagonal => "No number repeats on the diagonal from the top left corner.",
            Rule::AntiKnight => "Cells that are a knight's move apart in chess must differ.",
            Rule::AntiKing => "Cells that are a king's move apart in chess must differ.",
            Rule::ExtraRegion(_) => "No number repeats in a shaded region.",
            Rule::Cage(..) => {
                "No number repeats in a cage, and its numbers add up to the sum in its corner."
            }
        }
    }

    /// Returns the cells of a cage or an extra region. The other rules have no list of cells.
    pub(super) fn cells_mut(&mut self) -> Option<&mut Vec<Square>> {
        match self {
            Rule::ExtraRegion(cells) | Rule::Cage(cells, _) => Some(cells),
            Rule::RisingDiagonal | Rule::FallingDiagonal | Rule::AntiKnight | Rule::AntiKing => {
                None
            }
        }
    }

    pub(super) fn groups(&self, side: usize) -> Vec<Group> {
        match self {
            Rule::RisingDiagonal => vec![diagonal::rising(side)],
            Rule::FallingDiagonal => vec![diagonal::falling(side)],
            Rule::AntiKnight => moves::knight(side),
            Rule::AntiKing => moves::king(side),
            Rule::ExtraRegion(cells) => vec![extra_region::group(cells, side)],
            Rule::Cage(cells, sum) => vec![cage::group(cells, *sum, side)],
        }
    }
}
