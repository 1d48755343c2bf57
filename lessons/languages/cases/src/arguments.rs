//! Reading the JSON arguments of a call as the lessons' types.

use fixtures::parse;
use lesson_27::*;
use serde_json::Value;

/// A JSON list. Each method reads the item at `index`, and panics if the item has another type.
pub struct Arguments<'a>(pub &'a Value);

impl<'a> Arguments<'a> {
    pub fn number(&self, index: usize) -> u64 {
        self.0[index].as_u64().expect("a number")
    }

    pub fn size(&self, index: usize) -> usize {
        self.number(index) as usize
    }

    pub fn text(&self, index: usize) -> &'a str {
        self.0[index].as_str().expect("a string")
    }

    pub fn list(&self, index: usize) -> Arguments<'a> {
        Arguments(&self.0[index])
    }

    /// Every item, as `read` reads it.
    pub fn each<T>(&self, read: impl Fn(&Self, usize) -> T) -> Vec<T> {
        (0..self.0.as_array().expect("a list").len()).map(|index| read(self, index)).collect()
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(self.size(index)).expect("a cell")
    }

    pub fn digit(&self, index: usize) -> Digit {
        Digit::new(self.number(index) as u8).expect("a digit")
    }

    pub fn unit(&self, index: usize) -> Unit {
        Unit::all().nth(self.size(index)).expect("a unit")
    }

    pub fn grid(&self, index: usize) -> Grid {
        parse(self.text(index))
    }

    pub fn marks(&self, index: usize) -> CandidateGrid {
        let mut marks = CandidateGrid::ALL;
        for (cell, digits) in Cell::all().zip(self.list(index).each(Arguments::text)) {
            marks[cell] = digits.chars().filter_map(Digit::from_char).collect();
        }
        marks
    }

    /// The pencil marks of the grid that is the first argument.
    pub fn candidate_grid(&self) -> CandidateGrid {
        CandidateGrid::new(&self.grid(0))
    }

    /// A cell, and the digit in the argument after it.
    pub fn guess(&self, index: usize) -> Placement {
        Placement { cell: self.cell(index), digit: self.digit(index + 1), reason: Reason::Guess }
    }

    /// A seed, and the index in the argument after it.
    pub fn rng(&self, index: usize) -> Rng {
        Rng::new(self.number(index), self.number(index + 1))
    }
}
