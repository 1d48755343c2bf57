//! Finding out which earlier steps a step depends on.

use super::board::Board;
use super::cells::Cells;
use crate::logic::Technique::*;
use crate::logic::classic::CellDigit;
use crate::logic::{Group, Link, Step};
use crate::{Digit, DigitSet};

/// The marks that must be absent for some steps to be valid, stored as a set of cells for each
/// digit.
#[derive(Default)]
pub struct Dependencies([Cells; 9]);

/// The marks that must be absent for a step to be valid, as the index of a cell and a bit mask.
pub fn premises(step: &Step) -> Vec<(usize, u32)> {
    let mut dependencies = Dependencies::default();
    dependencies.add_step(step);
    let of_digit =
        |(at, cells): (usize, Cells)| cells.into_iter().map(move |cell| (cell.index(), 1 << at));
    dependencies.0.into_iter().enumerate().flat_map(of_digit).collect()
}

impl Dependencies {
    /// Creates a dependency on `mark` being absent.
    pub fn on(mark: CellDigit) -> Dependencies {
        let mut dependencies = Dependencies::default();
        dependencies.add(Cells::only(mark.cell), DigitSet::only(mark.digit));
        dependencies
    }

    fn add(&mut self, cells: Cells, digits: DigitSet) {
        for digit in digits {
            self.0[digit.index()] = self.0[digit.index()] | cells;
        }
    }

    /// Adds a dependency on the group's cells having no other marks.
    fn add_cells(&mut self, group: &Group) {
        self.add(Cells::of_group(group), DigitSet::ALL);
    }

    /// Adds a dependency on the group's digits having no other places in the group's units.
    fn add_units(&mut self, group: &Group) {
        self.add(Cells::of_units_in(group), group.digits().to_digits());
    }

    /// Adds each mark that would spoil the argument of `step`, if it were there.
    pub fn add_step(&mut self, step: &Step) {
        let Step { pattern, support, .. } = step;
        for link in &step.links {
            match link.scope.units[..] {
                [] => self.add_cells(&link.scope),
                _ => self.add_units(&link.scope),
            }
        }
        for inference in step.chains.iter().flatten() {
            let CellDigit { cell, digit } = CellDigit::of(inference.candidate);
            match (&inference.link, inference.is_true) {
                (Link::Cell, true) => self.add(Cells::only(cell), DigitSet::ALL),
                (Link::Unit(area), true) => {
                    self.add(Cells::of_all(area.to_unit()), DigitSet::only(digit))
                }
                (Link::Step(inner), _) => self.add_step(inner),
                _ => {}
            }
        }
        match step.technique {
            Bug => self.add(Cells::ALL, DigitSet::ALL),
            LastCell => self.add(Cells::of_units_in(pattern), DigitSet::ALL),
            SimpleColouring | MultiColouring => {}
            NakedPair | NakedTriple | NakedQuad | SueDeCoq | AlignedPair | AlignedTriple
            | XyWing | XyzWing => {
                [pattern, support].into_iter().for_each(|group| self.add_cells(group))
            }
            UniqueRectangle | UniqueLoop | HiddenRectangle | AvoidableRectangle => {
                [pattern, support].into_iter().for_each(|group| self.add_cells(group));
                self.add_units(support);
            }
            _ if pattern.units.is_empty() => self.add_cells(pattern),
            _ => self.add_units(pattern),
        }
    }

    /// Whether any of these marks is on the board `before` but not on the board `after`.
    pub fn any_removed(&self, before: &Board, after: &Board) -> bool {
        let gone = |digit| before.places(digit) - after.places(digit);
        Digit::all().any(|digit| !(gone(digit) & self.0[digit.index()]).is_empty())
    }
}
