//! A technique changes nothing and prints nothing. It returns steps, which say what to do and why.

mod step;

pub use lesson_28::*;
pub use step::{Effect, Mark, Step, Technique};

/// A puzzle as a person has it on paper. A cell is blank until a step places its digit, even if
/// it has only one mark left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The clues, and the digits placed so far.
    pub ink: Grid,
    /// The marks of each blank. A cell with ink in it has none.
    pub pencil: CandidateGrid,
}

impl Sheet {
    /// A sheet that has the clues in ink, and the candidates of each blank in pencil.
    pub fn new(puzzle: &Grid) -> Sheet {
        let mut pencil = CandidateGrid::new(puzzle);
        for clue in Cell::all().filter(|&cell| puzzle[cell].is_some()) {
            pencil[clue] = DigitSet::EMPTY;
        }
        Sheet { ink: *puzzle, pencil }
    }

    /// The cells of `unit` that have `digit` in pencil, in ascending order.
    pub fn places(&self, unit: Unit, digit: Digit) -> Vec<Cell> {
        unit.cells().filter(|&cell| self.pencil[cell].contains(digit)).collect()
    }

    /// Changes the sheet as `effect` says, and draws no further conclusions.
    ///
    /// After a digit is placed, the digit is in ink, its cell has no marks, and no peer of the cell
    /// has that digit in pencil. After a removal, the listed marks are gone. Nothing else changes.
    pub fn apply(&mut self, effect: &Effect) {
        match effect {
            Effect::Place(mark) => {
                let Mark { cell, digit } = *mark;
                self.ink[cell] = Some(digit);
                self.pencil[cell] = DigitSet::EMPTY;
                for peer in peers(cell) {
                    self.pencil[peer] = self.pencil[peer].without(digit);
                }
            }
            Effect::Remove(marks) => {
                for mark in marks {
                    self.pencil[mark.cell] = self.pencil[mark.cell].without(mark.digit);
                }
            }
        }
    }
}

/// One step for each cell that has exactly one mark, in any order. Its `units` list is empty.
pub fn find_naked_singles(sheet: &Sheet) -> Vec<Step> {
    let single = |cell| {
        let digit = sheet.pencil[cell].sole()?;
        Some(Step {
            technique: Technique::NakedSingle,
            digits: DigitSet::only(digit),
            cells: vec![cell],
            units: Vec::new(),
            effect: Effect::Place(Mark { cell, digit }),
        })
    };
    Cell::all().filter_map(single).collect()
}

/// One step for each unit and digit where the digit has exactly one place, in any order. The step's
/// `units` list holds that one unit.
pub fn find_hidden_singles(sheet: &Sheet) -> Vec<Step> {
    let mut steps = Vec::new();
    for unit in Unit::all() {
        for digit in Digit::all() {
            if let [cell] = sheet.places(unit, digit)[..] {
                steps.push(Step {
                    technique: Technique::HiddenSingle,
                    digits: DigitSet::only(digit),
                    cells: vec![cell],
                    units: vec![unit],
                    effect: Effect::Place(Mark { cell, digit }),
                });
            }
        }
    }
    steps
}
