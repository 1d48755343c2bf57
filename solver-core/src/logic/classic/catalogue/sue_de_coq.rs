//! Sue de Coq.
//!
//! Start with two or three cells where a line crosses a box. They must have at least two more
//! digits than there are cells. Add some cells from the rest of the line, and some from the rest of
//! the box. If the number of cells then equals the number of their digits, every one of those
//! digits must be used. A digit that occurs both in the added cells of the line and in those of the
//! box counts twice, and must not occur in the starting cells.

use crate::logic::classic::State;
use crate::logic::classic::board::Board;
use crate::logic::classic::cells::{Cells, units_of_kind};
use crate::logic::{Effect, Step, Technique};
use crate::{DigitSet, Unit, UnitKind};

pub fn search(State { board, .. }: &State, technique: Technique) -> Vec<Step> {
    let mut steps = Vec::new();
    for &line in [UnitKind::Row, UnitKind::Column].map(units_of_kind).into_iter().flatten() {
        for &square in units_of_kind(UnitKind::Box) {
            let crossing = Cells::of(line) & Cells::of(square) & board.open();
            for core in crossing.subsets().filter(|core| core.has_several()) {
                if board.digits_in(core).len() >= core.len() + 2 {
                    complete(board, technique, core, [line, square], &mut steps);
                }
            }
        }
    }
    steps.sort_by_key(Step::size);
    steps
}

fn complete(
    board: &Board,
    technique: Technique,
    core: Cells,
    units: [Unit; 2],
    steps: &mut Vec<Step>,
) {
    let own = board.digits_in(core);
    // A *wing* is a set of cells that is added from one unit. It helps only if it adds more cells
    // than new digits.
    let [in_line, in_box] = units.map(|unit| {
        let wings = ((Cells::of(unit) & board.open()) - core).subsets();
        let wings = wings.map(|cells| (cells, board.digits_in(cells)));
        wings.filter(|&(cells, digits)| cells.len() > (digits - own).len()).collect::<Vec<_>>()
    });
    for &(line_cells, line_digits) in &in_line {
        for &(box_cells, box_digits) in &in_box {
            let digits = own.len() + (line_digits - own).len() + (box_digits - own).len();
            let wings = line_cells | box_cells;
            if digits != core.len() + wings.len()
                || !(line_cells & box_cells).is_empty()
                || !(line_digits & box_digits & own).is_empty()
            {
                continue;
            }
            let struck = |unit, wing: Cells, digits: DigitSet| {
                board.candidates(Cells::of(unit) - core - wing, digits)
            };
            let from_line = struck(units[0], line_cells, line_digits | (own - box_digits));
            let from_box = struck(units[1], box_cells, box_digits | (own - line_digits));
            let mut struck: Vec<_> = from_line.chain(from_box).collect();
            struck.sort();
            struck.dedup();
            if !struck.is_empty() {
                let pattern = board.group(core, own, &units);
                let parts = [(line_cells, units[0]), (box_cells, units[1])]
                    .map(|(cells, unit)| board.group(cells, DigitSet::ALL, &[unit]));
                let step = Step::new(technique, pattern, Effect::remove(struck));
                let support = board.group(wings, DigitSet::ALL, &[]);
                steps.push(Step { parts: parts.into(), ..step.supported_by(support) });
            }
        }
    }
}
