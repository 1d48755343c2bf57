//! The techniques, easiest first, with the ratings of Nicolas Juillerat's Sudoku Explainer.

use std::fmt;

use crate::*;

/// A difficulty in tenths: `Rating(32)` prints as `3.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u8);

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// One way of looking for steps.
#[derive(Clone, Copy, Debug)]
pub struct Rung {
    /// How hard its steps are to see.
    pub rating: Rating,
    /// The function that finds the steps. Call it as `(rung.find)(sheet)`.
    pub find: fn(&Sheet) -> Vec<Step>,
}

/// The rungs, easiest first.
pub const LADDER: &[Rung] = &[
    Rung { rating: Rating(10), find: last_blanks },
    Rung { rating: Rating(12), find: |sheet| in_boxes(find_hidden_singles(sheet)) },
    Rung { rating: Rating(15), find: find_hidden_singles },
    Rung { rating: Rating(23), find: find_naked_singles },
    Rung { rating: Rating(26), find: |sheet| in_boxes(find_locked(sheet)) },
    Rung { rating: Rating(28), find: find_locked },
    Rung { rating: Rating(30), find: |sheet| find_naked_sets(sheet, 2) },
    Rung { rating: Rating(32), find: |sheet| find_fish(sheet, 2) },
    Rung { rating: Rating(34), find: |sheet| find_hidden_sets(sheet, 2) },
    Rung { rating: Rating(36), find: |sheet| find_naked_sets(sheet, 3) },
    Rung { rating: Rating(38), find: |sheet| find_fish(sheet, 3) },
    Rung { rating: Rating(40), find: |sheet| find_hidden_sets(sheet, 3) },
    Rung { rating: Rating(42), find: find_xy_wings },
];

/// The hidden singles that fill the last blank of their unit.
fn last_blanks(sheet: &Sheet) -> Vec<Step> {
    let blanks = |unit: Unit| unit.cells().filter(|&cell| sheet.ink[cell].is_none()).count();
    find_hidden_singles(sheet).into_iter().filter(|step| blanks(step.units[0]) == 1).collect()
}

/// The steps whose first unit is a box. People find a box easier to search than a line.
fn in_boxes(steps: Vec<Step>) -> Vec<Step> {
    steps.into_iter().filter(|step| step.units[0].kind() == UnitKind::Box).collect()
}
