//! When n things have only n options in total, they need all of those options.

mod choices;

pub use choices::choices;
pub use elective_logic_2::*;

/// Every naked set of `size` cells that removes something, in any order. The cells are in one unit,
/// have two marks or more each, and have exactly `size` different digits in total. All other cells
/// of the unit lose those digits.
///
/// A step has the set's digits, its cells in ascending order, and the one unit.
pub fn find_naked_sets(sheet: &Sheet, size: usize) -> Vec<Step> {
    let technique = Technique::NakedSet(size);
    let mut steps = Vec::new();
    for unit in Unit::all() {
        let open: Vec<Cell> = unit.cells().filter(|&cell| sheet.pencil[cell].len() > 1).collect();
        for cells in choices(&open, size) {
            let digits = cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | sheet.pencil[cell]);
            if digits.len() != size {
                continue;
            }
            let rest: Vec<Cell> = unit.cells().filter(|cell| !cells.contains(cell)).collect();
            if let Some(effect) = removal(sheet, &rest, digits) {
                steps.push(Step { technique, digits, cells, units: vec![unit], effect });
            }
        }
    }
    steps
}

/// Every hidden set of `size` digits that removes something, in any order. In one unit, the digits
/// have two places or more each, and exactly `size` different places in total. Those cells lose all
/// their other digits.
///
/// A step has the set's digits, its cells in ascending order, and the one unit.
pub fn find_hidden_sets(sheet: &Sheet, size: usize) -> Vec<Step> {
    let technique = Technique::HiddenSet(size);
    let mut steps = Vec::new();
    for unit in Unit::all() {
        let open: Vec<Digit> =
            Digit::all().filter(|&digit| sheet.places(unit, digit).len() > 1).collect();
        for chosen in choices(&open, size) {
            let digits: DigitSet = chosen.into_iter().collect();
            let cells: Vec<Cell> =
                unit.cells().filter(|&cell| !(sheet.pencil[cell] & digits).is_empty()).collect();
            if cells.len() != size {
                continue;
            }
            if let Some(effect) = removal(sheet, &cells, DigitSet::ALL - digits) {
                steps.push(Step { technique, digits, cells, units: vec![unit], effect });
            }
        }
    }
    steps
}
