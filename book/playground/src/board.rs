//! A board that the reader can write on.

use serde::Serialize;
use solver_core::format::{Drawing, Ink};
use solver_core::logic::Candidate;
use solver_core::{CandidateGrid, Cell, Digit, DigitSet, Grid, peers};

use crate::frame::Outcome;

/// Its picture, and what each cell holds.
#[derive(Serialize)]
pub struct Board {
    svg: String,
    /// The filled cells, as a line.
    digits: String,
    /// Each cell in words, for a screen reader.
    pub labels: Vec<String>,
}

impl Board {
    pub fn new(drawing: &Drawing, givens: &Grid, filled: &Grid, marks: &CandidateGrid) -> Board {
        let label = |cell: Cell| match (givens[cell], filled[cell]) {
            (Some(digit), _) => format!("{cell}, clue {digit}"),
            (None, Some(digit)) => format!("{cell}, {digit}"),
            (None, None) if marks[cell].is_empty() => format!("{cell}, empty"),
            (None, None) => {
                let digits = marks[cell].into_iter().map(|digit| format!(" {digit}"));
                format!("{cell}, marks{}", String::from_iter(digits))
            }
        };
        let (svg, digits) = (drawing.with_coordinates().to_svg(), filled.to_string());
        Board { svg, digits, labels: Cell::all().map(label).collect() }
    }

    /// A board with every clash in red.
    pub fn with_clashes(givens: &Grid, filled: &Grid, marks: &CandidateGrid) -> Board {
        let mut drawing = Drawing::of_marks(givens, filled, marks);
        let clashes = |&cell: &Cell| {
            filled[cell].is_some() && peers(cell).any(|peer| filled[peer] == filled[cell])
        };
        drawing.shade(Cell::all().filter(clashes), Ink::Red);
        Board::new(&drawing, givens, filled, marks)
    }
}

/// The pencil marks that `digits` gives for each cell.
pub fn marks_from(digits: impl Fn(Cell) -> DigitSet) -> CandidateGrid {
    let mut marks = CandidateGrid::ALL;
    Cell::all().for_each(|cell| marks[cell] = digits(cell));
    marks
}

/// The cell that a page means by a number from 0 to 80.
pub fn cell(index: usize) -> Outcome<Cell> {
    Ok(Cell::new(index).ok_or("There is no such cell.")?)
}

/// The same, with a digit.
pub fn candidate(index: usize, digit: u8) -> Outcome<Candidate> {
    Ok(Candidate { cell: cell(index)?, digit: Digit::new(digit).ok_or("There is no such digit.")? })
}
