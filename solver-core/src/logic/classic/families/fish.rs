//! Fish. If all the places of a digit in n parallel lines lie in n crossing lines, the digit can be
//! removed from the rest of those crossing lines.

use super::pigeonhole::each_locked_set;
use crate::bits::bits;
use crate::logic::Technique::*;
use crate::logic::classic::board::Board;
use crate::logic::classic::cells::{Cells, units_of_kind};
use crate::logic::classic::collector::{Collector, Flow};
use crate::logic::{Group, Step};
use crate::{DigitSet, Unit, UnitKind};

pub fn search<const SIZE: usize>(board: &Board, collector: &mut Collector) -> Flow {
    let technique = [XWing, Swordfish, Jellyfish][SIZE - 2];
    for kinds in [[UnitKind::Column, UnitKind::Row], [UnitKind::Row, UnitKind::Column]] {
        let [lines, crossing] = kinds.map(units_of_kind);
        let mut found = Vec::new();
        for digit in collector.changes.digits {
            let spots = std::array::from_fn(|line| board.spots(lines[line])[digit.index()]);
            // If the digit is open in fewer lines than this, the lines outside this fish would form
            // a smaller fish that removes the same marks.
            if spots.iter().filter(|&&spots| spots != 0).count() < 2 * SIZE {
                continue;
            }
            each_locked_set(&spots, SIZE, |base, cover| {
                let (base_lines, cover_lines) = (picked(lines, base), picked(crossing, cover));
                let [inside, covered] =
                    [base_lines.clone(), cover_lines.clone()].map(Cells::of_all);
                let only = DigitSet::only(digit);
                if let Some(effect) = board.removal(covered - inside, only) {
                    let places = inside & board.places(digit);
                    let pattern = board.group(places, only, &base_lines.collect::<Vec<_>>());
                    let support = Group::of_units(cover_lines);
                    found.push((base, Step::new(technique, pattern, effect).supported_by(support)));
                }
                Ok(())
            })?;
        }
        // Sudoku Explainer orders fish by their lines first, and then by the digit.
        found.sort_by_key(|&(base, _)| base);
        found.into_iter().try_for_each(|(_, step)| collector.push(step))?;
    }
    Ok(())
}

/// The `lines` whose bits are set in `which`.
fn picked(lines: &[Unit], which: u16) -> impl Iterator<Item = Unit> + Clone {
    bits(which).map(|line| lines[line])
}
