//! Which earlier steps a step relies on.

use super::Technique::*;
use super::board::Board;
use super::cells::Cells;
use super::{Candidate, Group, Link, Step};
use crate::{Digit, DigitSet, Unit};

/// Some marks, as the cells for each digit.
#[derive(Default)]
pub struct Reliance([Cells; 9]);

impl Reliance {
    /// Relies on `mark` being gone.
    pub fn on(mark: Candidate) -> Reliance {
        let mut reliance = Reliance::default();
        reliance.add(Cells::only(mark.cell), DigitSet::only(mark.digit));
        reliance
    }

    fn add(&mut self, cells: Cells, digits: DigitSet) {
        for digit in digits {
            self.0[digit.index()] = self.0[digit.index()] | cells;
        }
    }

    /// Relies on a group's cells having no other marks.
    fn add_cells(&mut self, group: &Group) {
        self.add(group.cells().collect(), DigitSet::ALL);
    }

    /// Relies on a group's digits having no other places in its units.
    fn add_units(&mut self, group: &Group) {
        self.add(Cells::of_all(group.units.iter().copied()), group.digits());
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
            let Candidate { cell, digit } = inference.candidate;
            match (&inference.link, inference.is_true) {
                (Link::Cell, true) => self.add(Cells::only(cell), DigitSet::ALL),
                (&Link::Unit(unit), true) => self.add(Cells::of(unit), DigitSet::only(digit)),
                (Link::Step(inner), _) => self.add_step(inner),
                _ => {}
            }
        }
        let in_units = |units: &[Unit]| Cells::of_all(units.iter().copied());
        match step.technique {
            Bug => self.add(Cells::ALL, DigitSet::ALL),
            LastCell => self.add(in_units(&pattern.units), DigitSet::ALL),
            SimpleColouring | MultiColouring => {}
            NakedPair | NakedTriple | NakedQuad | SueDeCoq | AlignedPair | AlignedTriple
            | XyWing | XyzWing => [pattern, support].into_iter().for_each(|it| self.add_cells(it)),
            UniqueRectangle | UniqueLoop | HiddenRectangle | AvoidableRectangle => {
                [pattern, support].into_iter().for_each(|it| self.add_cells(it));
                self.add_units(support);
            }
            _ if pattern.units.is_empty() => self.add_cells(pattern),
            _ => self.add_units(pattern),
        }
    }

    /// Whether any of its marks is on the board `before`, and not `after`.
    pub fn is_served(&self, before: &Board, after: &Board) -> bool {
        let gone = |digit| before.places(digit) - after.places(digit);
        Digit::all().any(|digit| !(gone(digit) & self.0[digit.index()]).is_empty())
    }
}
