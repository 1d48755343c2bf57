//! A board part of the way to its solution.

use std::fmt::Display;

use super::step::{Effect, Step, Technique};
use crate::boards::model::Model;
use crate::boards::values::{Square, Values, bit, values_in};
use crate::logic::Level;

/// The values so far, and the candidates that are left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) values: Values,
    /// A filled cell has only its own value.
    pub(super) marks: Vec<u32>,
}

impl Position {
    pub(in crate::boards) fn new(model: &Model, values: Values, allowed: &[u32]) -> Position {
        Position { marks: model.candidates(&values, allowed), values }
    }

    /// The values so far.
    pub fn values(&self) -> &Values {
        &self.values
    }

    /// The candidates of each blank cell, in reading order.
    pub fn candidates(&self) -> impl Iterator<Item = (Square, u8)> {
        let of_cell =
            move |cell| values_in(self.open_marks(cell)).map(move |it| (self.square(cell), it));
        (0..self.marks.len()).flat_map(of_cell)
    }

    pub(super) fn is_solved(&self) -> bool {
        !self.values.cells.contains(&0)
    }

    /// The candidates of a cell, or none if it is filled.
    pub(super) fn open_marks(&self, cell: usize) -> u32 {
        if self.values.cells[cell] == 0 { self.marks[cell] } else { 0 }
    }

    pub(super) fn open(&self, cells: &[usize]) -> Vec<usize> {
        cells.iter().copied().filter(|&cell| self.values.cells[cell] == 0).collect()
    }

    /// The candidates of any of these cells that is blank.
    pub(super) fn union(&self, cells: &[usize]) -> u32 {
        cells.iter().fold(0, |all, &cell| all | self.open_marks(cell))
    }

    pub(super) fn square(&self, cell: usize) -> Square {
        Square::at(cell, self.values.side())
    }

    pub(super) fn squares(&self, cells: &[usize]) -> Vec<Square> {
        cells.iter().map(|&cell| self.square(cell)).collect()
    }

    pub(super) fn apply(&mut self, model: &Model, effect: &Effect) {
        match *effect {
            Effect::Place(square, value) => {
                let cell = square.index(model.side);
                (self.values.cells[cell], self.marks[cell]) = (value, bit(value));
                model.peers[cell].iter().for_each(|peer| self.marks[peer] &= !bit(value));
            }
            Effect::Remove(ref removed) => {
                for &(square, value) in removed {
                    self.marks[square.index(model.side)] &= !bit(value);
                }
            }
        }
    }

    /// The removal of these values from these cells, unless they have none of them.
    pub(super) fn removal(&self, losses: impl IntoIterator<Item = (usize, u32)>) -> Option<Effect> {
        let lost = |(cell, values): (usize, u32)| {
            values_in(self.open_marks(cell) & values).map(move |value| (self.square(cell), value))
        };
        let mut removed = Vec::from_iter(losses.into_iter().flat_map(lost));
        removed.sort();
        (!removed.is_empty()).then_some(Effect::Remove(removed))
    }

    pub(super) fn step(
        &self,
        (technique, level): (Technique, Level),
        area: impl Display,
        cells: &[usize],
        reason: String,
        effect: Effect,
    ) -> Step {
        let cells = self.squares(cells);
        Step { technique, level, cells, effect, area: area.to_string(), reason }
    }
}
