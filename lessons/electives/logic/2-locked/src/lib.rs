//! If all of a digit's places in one unit lie in a second unit, the rest of the second loses it.

pub use elective_logic_1::*;

/// The effect that rubs `digits` out of `cells`, or `None` if none of those marks is there.
///
/// It lists only marks that are on the sheet, by ascending cell and then by ascending digit,
/// whatever the order of `cells`.
pub fn removal(sheet: &Sheet, cells: &[Cell], digits: DigitSet) -> Option<Effect> {
    let mut marks = Vec::new();
    for cell in Cell::all().filter(|cell| cells.contains(cell)) {
        for digit in sheet.pencil[cell] & digits {
            marks.push(Mark { cell, digit });
        }
    }
    if marks.is_empty() { None } else { Some(Effect::Remove(marks)) }
}

/// The step, if `digit` has two or more places in `home`, all of them in `crossing` too, and
/// there is something to remove.
///
/// It is pointing if `home` is a box, and claiming if not. Its cells are those places, and its
/// units are `home` and then `crossing`.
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

/// Every pointing and claiming step, each once, in any order.
pub fn find_locked(sheet: &Sheet) -> Vec<Step> {
    let mut steps = Vec::new();
    for home in Unit::all() {
        for digit in Digit::all() {
            // A unit that holds all the places holds the first, so there are only three to try.
            let Some(&first) = sheet.places(home, digit).first() else { continue };
            for crossing in units(first) {
                steps.extend(locked_step(sheet, digit, home, crossing));
            }
        }
    }
    steps
}
