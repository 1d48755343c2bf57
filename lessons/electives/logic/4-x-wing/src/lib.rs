//! If n rows must put a digit in the same n columns, no other row can put it there.

pub use elective_logic_3::*;

/// The step, if the places of `digit` on the `base` lines lie on just as many crossing lines, and
/// there is something to remove. Those lines are the cover, and their other cells lose the digit.
///
/// The caller sees to it that the base is all rows or all columns, ascending, and that the digit has
/// two places or more on each. The step's cells are the places, ascending. Its units are the base,
/// and after that the cover in ascending order.
pub fn fish_step(sheet: &Sheet, digit: Digit, base: &[Unit]) -> Option<Step> {
    let (mut cells, mut cover) = (Vec::new(), Vec::new());
    for &line in base {
        for cell in sheet.places(line, digit) {
            let [row, column, _] = units(cell);
            cells.push(cell);
            cover.push(if line == row { column } else { row });
        }
    }
    cells.sort();
    cover.sort();
    cover.dedup();
    if cover.len() != base.len() {
        return None;
    }
    let covered = cover.iter().flat_map(|line| line.cells());
    let rest: Vec<Cell> = covered.filter(|cell| !cells.contains(cell)).collect();
    let digits = DigitSet::only(digit);
    let effect = removal(sheet, &rest, digits)?;
    let technique = Technique::Fish(base.len());
    Some(Step { technique, digits, cells, units: [base, &cover].concat(), effect })
}

/// Every fish with a base of `size` rows or `size` columns, in any order.
///
/// A line can be in the base only if the digit has two places or more on it.
pub fn find_fish(sheet: &Sheet, size: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    for kind in [UnitKind::Row, UnitKind::Column] {
        for digit in Digit::all() {
            let is_open = |&line: &Unit| line.kind() == kind && sheet.places(line, digit).len() > 1;
            let lines: Vec<Unit> = Unit::all().filter(is_open).collect();
            for base in choices(&lines, size) {
                steps.extend(fish_step(sheet, digit, &base));
            }
        }
    }
    steps
}
