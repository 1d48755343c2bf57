//! One deduction as plain data, from which words, pictures and ratings can all be made.

use std::fmt;

use crate::{Cell, Digit, DigitSet, Unit};

/// A pattern on the sheet, and what follows from it.
///
/// It prints as `hidden single {9} at r5c3 (row 5): place r5c3=9`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The kind of argument.
    pub technique: Technique,
    /// The digits that the argument is about.
    pub digits: DigitSet,
    /// The cells that make the pattern.
    pub cells: Vec<Cell>,
    /// The units that the argument names.
    pub units: Vec<Unit>,
    /// What the step does to the sheet.
    pub effect: Effect,
}

/// What a step does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// This mark is true, so write its digit in ink.
    Place(Mark),
    /// These marks are false, so remove them.
    Remove(Vec<Mark>),
}

/// One digit pencilled in one cell. It prints as `r5c3=9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The cell that has the mark.
    pub cell: Cell,
    /// The digit of the mark.
    pub digit: Digit,
}

/// The kinds of argument in this track. Lesson logic-1 uses the first two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    /// A cell has one mark.
    NakedSingle,
    /// A digit has one place in a unit.
    HiddenSingle,
    /// A digit's places in a box are all on one line.
    Pointing,
    /// A digit's places on a line are all in one box.
    Claiming,
    /// Some cells of a unit have only as many digits in total. The number says how many cells.
    NakedSet(usize),
    /// Some digits have only as many places in a unit in total. The number says how many digits.
    HiddenSet(usize),
    /// A digit's places on this number of parallel lines lie on the same number of crossing lines.
    Fish(usize),
    /// A cell has two marks, and each of them forces the same digit into one of two other cells.
    XyWing,
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Technique::NakedSingle => "naked single",
            Technique::HiddenSingle => "hidden single",
            Technique::Pointing => "pointing",
            Technique::Claiming => "claiming",
            Technique::NakedSet(2) => "naked pair",
            Technique::NakedSet(3) => "naked triple",
            Technique::NakedSet(size) => return write!(f, "naked set of {size}"),
            Technique::HiddenSet(2) => "hidden pair",
            Technique::HiddenSet(3) => "hidden triple",
            Technique::HiddenSet(size) => return write!(f, "hidden set of {size}"),
            Technique::Fish(2) => "X-Wing",
            Technique::Fish(3) => "Swordfish",
            Technique::Fish(size) => return write!(f, "fish of {size}"),
            Technique::XyWing => "XY-Wing",
        })
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Effect::Place(mark) => write!(f, "place {mark}"),
            Effect::Remove(marks) => write!(f, "remove {}", joined(marks, " ")),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} at {}", self.technique, self.digits, joined(&self.cells, " "))?;
        if !self.units.is_empty() {
            write!(f, " ({})", joined(&self.units, ", "))?;
        }
        write!(f, ": {}", self.effect)
    }
}

fn joined(items: &[impl fmt::Display], between: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(between)
}
