//! If n rows must put a digit in the same n columns, no other row can have the digit there.

pub use elective_logic_3::*;

/// The fish of `digit` on the `base` lines, if there is one. The crossing lines through the digit's
/// places are the cover. The cover must have as many lines as the base, and the step must remove
/// something. The cells of the cover that are outside the base lose the digit.
///
/// You can assume that `base` is all rows or all columns, in ascending order, and that the digit
/// has two places or more on each of those lines.
///
/// The step's cells are the places, in ascending order. Its units are the base, followed by the
/// cover in ascending order.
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
    let mut rest = Vec::new();
    for line in &cover {
        rest.extend(line.cells().filter(|cell| !cells.contains(cell)));
    }
    let digits = DigitSet::only(digit);
    let effect = removal(sheet, &rest, digits)?;
    let technique = Technique::Fish(base.len());
    Some(Step { technique, digits, cells, units: [base, &cover].concat(), effect })
}

/// Every fish with a base of `size` rows or `size` columns that removes something, in any order.
///
/// A line can be in the base only if the digit has two places or more on that line.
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
