//! Naked and hidden sets. A naked set is n cells that have only n digits between them. A hidden set
//! is n digits that have only n cells between them.
//!
//! In a unit with k open cells, a naked set of size n leaves a hidden set of size k − n in the
//! other cells. So the search looks only for the smaller of the two.

use super::pigeonhole::each_locked_set;

use crate::logic::Technique::*;
use crate::logic::classic::CellDigit;
use crate::logic::classic::board::Board;
use crate::logic::classic::cells::{Cells, Units, cells_at, count, in_scan_order, members};
use crate::logic::classic::collector::{Collector, Flow};
use crate::logic::{Effect, Step};
use crate::{Digit, DigitSet, Unit};

pub fn digits(bits: u16) -> DigitSet {
    DigitSet::from_bits(bits).unwrap_or_default()
}

/// The marks of each cell of a unit.
pub fn marks_in(board: &Board, unit: Unit) -> [u16; 9] {
    let cells = members(unit);
    std::array::from_fn(|spot| board.marks(cells[spot]).bits())
}

/// The `changed` units that have at least `least` open cells.
fn units_to_search(board: &Board, changed: Units, least: usize) -> impl Iterator<Item = Unit> {
    in_scan_order(changed).filter(move |&unit| count(board.open_spots(unit)) >= least)
}

pub fn naked<const SIZE: usize>(board: &Board, collector: &mut Collector) -> Flow {
    let technique = [NakedPair, NakedTriple, NakedQuad][SIZE - 2];
    for unit in units_to_search(board, collector.changes.units(), 2 * SIZE) {
        each_locked_set(&marks_in(board, unit), SIZE, |spots, set| {
            let (cells, set) = (cells_at(unit, spots), digits(set));
            let Some(effect) = board.removal(Cells::of(unit) - cells, set) else { return Ok(()) };
            collector.push(Step::new(technique, board.group(cells, set, &[unit]), effect))
        })?;
    }
    Ok(())
}

pub fn hidden<const SIZE: usize>(board: &Board, collector: &mut Collector) -> Flow {
    let technique = [HiddenPair, HiddenTriple, HiddenQuad][SIZE - 2];
    for unit in units_to_search(board, collector.changes.units(), 2 * SIZE + 1) {
        each_locked_set(board.spots(unit), SIZE, |set, spots| {
            let (cells, set) = (cells_at(unit, spots), digits(set));
            let Some(effect) = board.removal(cells, DigitSet::ALL - set) else { return Ok(()) };
            collector.push(Step::new(technique, board.group(cells, set, &[unit]), effect))
        })?;
    }
    Ok(())
}

/// Finds a hidden set that leaves another digit with only one place in the unit. The step places
/// that digit, and does not remove any marks.
pub fn direct_hidden<const SIZE: usize>(board: &Board, collector: &mut Collector) -> Flow {
    let technique = [DirectHiddenPair, DirectHiddenTriple][SIZE - 2];
    for unit in units_to_search(board, collector.changes.units(), SIZE + 1) {
        each_locked_set(board.spots(unit), SIZE, |set, taken| {
            let exposed = Digit::all()
                .zip(board.spots(unit))
                .find(|&(_, &spots)| spots & taken != 0 && (spots & !taken).is_power_of_two());
            let Some((digit, spots)) = exposed else { return Ok(()) };
            let cell = members(unit)[(spots & !taken).trailing_zeros() as usize];
            let pattern = board.group(cells_at(unit, taken), digits(set), &[unit]);
            collector.push(Step::new(technique, pattern, Effect::place(CellDigit { cell, digit })))
        })?;
    }
    Ok(())
}
