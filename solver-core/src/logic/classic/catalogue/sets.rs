//! Naked and hidden sets. Unlike Sudoku Explainer's search, this one finds a set even if the other
//! cells of the unit form a smaller set.

use crate::DigitSet;
use crate::logic::Step;
use crate::logic::Technique::{self, *};
use crate::logic::classic::State;
use crate::logic::classic::cells::{Cells, cells_at, scan_order};
use crate::logic::classic::families::pigeonhole::locked_sets;
use crate::logic::classic::families::sets::{digits, marks_in};

fn size(technique: Technique) -> usize {
    match technique {
        NakedPair | HiddenPair => 2,
        NakedTriple | HiddenTriple => 3,
        _ => 4,
    }
}

/// Finds naked sets. If a set lies in both a box and a line, one step removes its digits from both
/// units.
pub fn naked(State { board, .. }: &State, technique: Technique) -> Vec<Step> {
    let mut steps = Vec::new();
    for &unit in scan_order() {
        for (spots, set) in locked_sets(&marks_in(board, unit), size(technique)) {
            let (cells, set) = (cells_at(unit, spots), digits(set));
            let others = board.cells_with_any(set) - cells;
            let has_others = |&unit: &_| !(others & Cells::of(unit)).is_empty();
            let units: Vec<_> = cells.shared_units().filter(has_others).collect();
            if let Some(effect) = board.removal(others & Cells::of_all(units.clone()), set) {
                steps.push(Step::new(technique, board.group(cells, set, &units), effect));
            }
        }
    }
    steps
}

pub fn hidden(State { board, .. }: &State, technique: Technique) -> Vec<Step> {
    let mut steps = Vec::new();
    for &unit in scan_order() {
        for (set, spots) in locked_sets(board.spots(unit), size(technique)) {
            let (cells, set) = (cells_at(unit, spots), digits(set));
            if let Some(effect) = board.removal(cells, DigitSet::ALL - set) {
                steps.push(Step::new(technique, board.group(cells, set, &[unit]), effect));
            }
        }
    }
    steps
}
