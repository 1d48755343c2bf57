//! When n things have only n options between them, they use those options up.

mod choices;

pub use choices::choices;
pub use elective_logic_2::*;

/// Every step in which `size` cells of a unit have just `size` digits between them, in any order.
/// The unit's other cells lose those digits.
///
/// Each cell must have two marks or more. The step has the cells ascending, and the one unit.
pub fn find_naked_sets(sheet: &Sheet, size: usize) -> Vec<Step> {
    let technique = Technique::NakedSet(size);
    let mut steps = Vec::new();
    for unit in Unit::all() {
        let open: Vec<Cell> = unit.cells().filter(|&cell| sheet.pencil[cell].len() > 1).collect();
        for cells in choices(&open, size) {
            let digits: DigitSet = cells.iter().flat_map(|&cell| sheet.pencil[cell]).collect();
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

/// Every step in which `size` digits have just `size` places in a unit between them, in any order.
/// Those cells lose their other digits.
///
/// Each digit must have two places or more. The step has the cells ascending, and the one unit.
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
