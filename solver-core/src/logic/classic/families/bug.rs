//! The bivalue universal grave, or BUG.
//!
//! A *grave* is a board on which every open cell has two marks, and every digit has two places or
//! none in each unit. It cannot have just one solution, since taking the other mark in every cell
//! would give a second. So if only a few *extra* marks keep the board from being a grave, one of
//! them is true.

use super::pigeonhole::each_locked_set;
use super::sets::{digits, marks_in};
use crate::logic::classic::CellDigit;
use crate::logic::classic::board::Board;
use crate::logic::classic::cells::{Cells, cells_at, count, members, scan_order};
use crate::logic::classic::collector::{Collector, Flow};
use crate::logic::{Effect, Group, Step, Technique, Variant};
use crate::{Digit, DigitSet};

pub fn search(board: &Board, collector: &mut Collector) -> Flow {
    let Some(grave) = grave(board) else { return Ok(()) };
    let cells = board.open() - board.bivalue();
    let marks =
        cells.into_iter().map(|cell| (cell.into(), (board.marks(cell) - grave.marks(cell)).into()));
    let pattern = Group { marks: marks.collect(), units: Vec::new() };
    let extras = pattern.digits().to_digits();
    let mut add = |number, tenths, support, effect: Option<Effect>| {
        let Some(effect) = effect else { return Ok(()) };
        let step = Step::new(Technique::Bug, pattern.clone(), effect).supported_by(support);
        collector.push(step.with_variant(Variant::Type(number), tenths))
    };

    if cells.len() == 1 {
        return add(1, 0, Group::default(), board.removal(cells, DigitSet::ALL - extras));
    }
    if extras.len() == 1 {
        add(2, 1, Group::default(), board.removal(cells.seeing_all(), extras))?;
    }
    let common =
        cells.into_iter().fold(DigitSet::ALL - extras, |all, cell| all & board.marks(cell));
    if let (2, 1, Some(unit)) = (cells.len(), common.len(), cells.shared_units().next()) {
        let effect = Effect::remove(grave.candidates(cells, DigitSet::ALL - common));
        add(4, 1, board.group(cells, common, &[unit]), Some(effect))?;
    }
    for unit in cells.shared_units().filter(|_| extras.len() > 1) {
        // The cells that have extra marks count as one cell that has only those marks.
        let mut marks = marks_in(board, unit);
        let spots: Vec<_> = (0..9).filter(|&spot| cells.contains(members(unit)[spot])).collect();
        spots.iter().for_each(|&spot| marks[spot] = 0);
        marks[spots[0]] = extras.bits();
        for size in 2..=6 {
            each_locked_set(&marks, size, |chosen, set| {
                let (others, set) = (cells_at(unit, chosen) - cells, digits(set));
                let support = board.group(others, set, &[unit]);
                if others.len() == size || support.digits() != set.into() {
                    return Ok(());
                }
                add(3, size, support, board.removal(Cells::of(unit) - cells - others, set))
            })?;
        }
    }
    Ok(())
}

/// The board without its extra marks, if the result is a grave.
fn grave(board: &Board) -> Option<Board> {
    let [_, _, crowded, _] = board.by_mark_count();
    let cases =
        || scan_order().iter().flat_map(|&unit| Digit::all().map(move |digit| (unit, digit)));
    let breaks_pattern = |board: &Board, unit, digit: Digit| {
        !matches!(count(board.spots(unit)[digit.index()]), 0 | 2)
    };
    let mut extras = Vec::new();
    for (unit, digit) in cases().filter(|&(unit, digit)| breaks_pattern(board, unit, digit)) {
        let suspects = board.places_in(unit, digit) & crowded;
        let cell = suspects.first()?;
        if !suspects.has_several() {
            extras.push(CellDigit { cell, digit });
        }
    }
    let with_extras: Cells = extras.iter().map(|extra| extra.cell).collect();
    if with_extras != crowded {
        return None;
    }
    let mut grave = board.clone();
    grave.apply(&Effect::remove(extras));
    let is_grave = grave.bivalue() == grave.open()
        && !crowded.is_empty()
        && !cases().any(|(unit, digit)| breaks_pattern(&grave, unit, digit));
    is_grave.then_some(grave)
}
