//! If all of a digit's places in one unit are also in a second unit, then the other cells of the
//! second unit lose that digit.

pub use elective_logic_1::*;

/// The effect that removes `digits` from `cells`, or `None` if the sheet has none of those marks.
///
/// The effect lists only marks that are on the sheet. They are sorted by cell and then by digit.
/// `cells` may be in any order, and has no cell twice.
pub fn removal(sheet: &Sheet, cells: &[Cell], digits: DigitSet) -> Option<Effect> {
    let mut marks = Vec::new();
    for cell in Cell::all().filter(|cell| cells.contains(cell)) {
        for digit in sheet.pencil[cell] & digits {
            marks.push(Mark { cell, digit });
        }
    }
    if marks.is_empty() { None } else { Some(Effect::Remove(marks)) }
}

/// The step that locks `digit` from `home` into `crossing`, if there is one. The digit must have
/// two or more places in `home`, all of those places must be in `crossing`, and the step must
/// remove something.
///
/// The technique is pointing if `home` is a box, and claiming otherwise. The step's cells are the
/// places, in ascending order. Its units are `home` and then `crossing`.
pub fn locked_step(sheet: &Sheet, digit: Digit, home: Unit, crossing: Unit) -> Option<Step> {
    let cells = sheet.places(home, digit);
    if cells.len() < 2 || !cells.iter().all(|&cell| units(cell).contains(&crossing)) {
        return None;
    }
    let rest: Vec<Cell> = crossing.cells().filter(|cell| !cells.contains(cell)).collect();
    let digits = DigitSet::only(digit);
    let effect = removal(sheet, &rest, digits)?;
    let technique = match home.kind() {
        UnitKind::Box => Technique::Pointing,
        UnitKind::Row | UnitKind::Column => Technique::Claiming,
    };
    Some(Step { technique, digits, cells, units: vec![home, crossing], effect })
}

/// Every pointing step and every claiming step, once each, in any order.
pub fn find_locked(sheet: &Sheet) -> Vec<Step> {
    let mut steps = Vec::new();
    for home in Unit::all() {
        for digit in Digit::all() {
            // The crossing unit must contain the first place, so only three units can fit.
            let Some(&first) = sheet.places(home, digit).first() else { continue };
            for crossing in units(first) {
                steps.extend(locked_step(sheet, digit, home, crossing));
            }
        }
    }
    steps
}
