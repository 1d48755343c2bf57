//! A board that the reader can write on.

use serde::Serialize;
use solver_core::format::{Highlights, Ink};
use solver_core::logic::Candidate;
use solver_core::{Cell, Digit, Marks, Square, Sudoku, ValueSet, Values, peers};

use crate::frame::{Outcome, picture};

/// The picture of a board, and what each of its cells holds.
#[derive(Serialize)]
pub struct Board {
    svg: String,
    /// The filled cells, as one line of 81 characters.
    digits: String,
    /// Each cell in words, for a screen reader.
    pub labels: Vec<String>,
}

impl Board {
    /// Draws a board, with labels that describe the same digits and pencil marks as the picture.
    pub fn new(puzzle: &Sudoku, highlights: Highlights) -> Board {
        let filled = highlights.filled.as_ref().unwrap_or(puzzle.givens());
        let marks = |cell| highlights.marks.as_ref().map_or(ValueSet::EMPTY, |marks| marks[cell]);
        let label = |cell: Square| match (puzzle.givens().get(cell), filled.get(cell)) {
            (Some(digit), _) => format!("{cell}, clue {digit}"),
            (None, Some(digit)) => format!("{cell}, {digit}"),
            (None, None) if marks(cell).is_empty() => format!("{cell}, empty"),
            (None, None) => {
                let digits = marks(cell).into_iter().map(|digit| format!(" {digit}"));
                format!("{cell}, marks{}", digits.collect::<String>())
            }
        };
        let (digits, labels) = (filled.to_string(), Square::all(9).map(label).collect());
        Board { svg: picture(puzzle, highlights), digits, labels }
    }

    /// A board with every clash in red.
    pub fn with_clashes(puzzle: &Sudoku, filled: &Values, marks: Marks) -> Board {
        let clashes = filled
            .filled()
            .filter(|&(cell, digit)| peer_with(filled, Candidate { cell, digit }).is_some());
        let highlights = Highlights::filled(filled).with_marks(marks);
        Board::new(puzzle, highlights.with_shade(clashes.map(|(cell, _)| cell), Ink::Red))
    }
}

/// The first peer of the candidate's cell that already holds the candidate's digit.
pub fn peer_with(filled: &Values, Candidate { cell, digit }: Candidate) -> Option<Cell> {
    peers(cell.to_cell()?).find(|&peer| filled.get(peer) == Some(digit))
}

/// The pencil marks that `digits` gives for each cell.
pub fn marks_from(digits: impl Fn(Square) -> ValueSet) -> Marks {
    let mut marks = Marks::all(9);
    Square::all(9).for_each(|cell| marks[cell] = digits(cell));
    marks
}

/// The cell with this index. A page numbers the cells from 0 to 80.
pub fn cell(index: usize) -> Outcome<Cell> {
    Ok(Cell::new(index).ok_or("There is no such cell.")?)
}

/// The candidate for `digit` in the cell with this index.
pub fn candidate(index: usize, digit: u8) -> Outcome<Candidate> {
    let cell = cell(index)?.into();
    Ok(Candidate { cell, digit: Digit::new(digit).ok_or("There is no such digit.")?.get() })
}
