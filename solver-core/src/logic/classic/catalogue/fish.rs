//! Fish, with or without fins.
//!
//! In n *base* lines, all the places of a digit lie in n crossing *cover* lines, except for a few
//! places called *fins*. Either one of the fins is true, or the fish is valid. So a finned fish
//! removes only the marks that also see every fin.

use crate::bits::bits;
use crate::logic::Technique::{self, *};
use crate::logic::classic::State;
use crate::logic::classic::board::Board;
use crate::logic::classic::cells::{Cells, Spots, count, units_of_kind};
use crate::logic::{Step, Variant};
use crate::{Digit, DigitSet, Unit, UnitKind};

pub fn plain(position: &State, technique: Technique) -> Vec<Step> {
    search(&position.board, technique, 0..=0)
}

/// Finds finned fish. Only a cell in the same box as the fins can see all of them. One of the three
/// crossing lines through that box is a cover line, so the fins lie in at most two crossing lines.
pub fn finned(position: &State, technique: Technique) -> Vec<Step> {
    let mut steps = search(&position.board, technique, 1..=2);
    steps.sort_by_key(Step::size);
    steps
}

fn search(
    board: &Board,
    technique: Technique,
    fin_lines: std::ops::RangeInclusive<usize>,
) -> Vec<Step> {
    let size = match technique {
        XWing | FinnedXWing => 2,
        Swordfish | FinnedSwordfish => 3,
        _ => 4,
    };
    let choices: Vec<_> = (0..1 << 9).filter(|&lines| count(lines) == size).collect();
    let mut steps = Vec::new();
    for kinds in [[UnitKind::Column, UnitKind::Row], [UnitKind::Row, UnitKind::Column]] {
        let [lines, crossing] = kinds.map(units_of_kind);
        for digit in Digit::all() {
            let spots: [Spots; 9] = std::array::from_fn(|at| board.spots(lines[at])[digit.index()]);
            let open: Spots = (0..9).map(|at| Spots::from(count(spots[at]) > 1) << at).sum();
            for &base in choices.iter().filter(|&&base| base & !open == 0) {
                let crossed = bits(base).fold(0, |all, at| all | spots[at]);
                if !count(crossed).checked_sub(size).is_some_and(|extra| fin_lines.contains(&extra))
                {
                    continue;
                }
                for &cover in choices.iter().filter(|&&cover| cover & !crossed == 0) {
                    let fewest = bits(base).map(|at| count(spots[at] & cover)).min();
                    let fish = Fish { digit, base: (lines, base), cover: (crossing, cover) };
                    // If a base line contains only fins, the pattern is just a case of locked
                    // candidates.
                    if fewest > Some(0) {
                        steps.extend(fish.step(board, technique, fewest == Some(1)));
                    }
                }
            }
        }
    }
    steps
}

/// `base` and `cover` each hold nine lines, and a bit mask that selects some of them.
struct Fish<'a> {
    digit: Digit,
    base: (&'a [Unit], u16),
    cover: (&'a [Unit], u16),
}

impl Fish<'_> {
    /// A fish is *sashimi* if a base line has just one place besides its fins.
    fn step(&self, board: &Board, technique: Technique, is_sashimi: bool) -> Option<Step> {
        let [base, cover] =
            [self.base, self.cover].map(|(lines, which)| bits(which).map(move |at| lines[at]));
        let [inside, covered] = [base.clone(), cover.clone()].map(Cells::of_all);
        let (places, only) = (board.places(self.digit) & inside, DigitSet::only(self.digit));
        let fins = places - covered;
        let effect = board.removal((covered - inside) & fins.seeing_all(), only)?;
        let pattern = board.group(places - fins, only, &base.collect::<Vec<_>>());
        let support = board.group(fins, only, &cover.collect::<Vec<_>>());
        let step = Step::new(technique, pattern, effect).supported_by(support);
        Some(Step { variant: is_sashimi.then_some(Variant::Sashimi), ..step })
    }
}
