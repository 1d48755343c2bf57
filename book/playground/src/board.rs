//! A board that the reader can write on.

use serde::Serialize;
use solver_core::format::{Drawing, Highlights, Ink};
use solver_core::logic::Candidate;
use solver_core::{Conflict, Marks, Square, Sudoku, ValueSet, Values};

use crate::frame::{Outcome, drawing};

/// The picture of a board, and what a page needs to put a button on each of its cells.
#[derive(Serialize)]
pub struct Board {
    svg: String,
    /// Where the grid is in the picture: its left, top, width and height, as shares of the picture.
    grid: [f32; 4],
    /// The character that types each digit, from the smallest digit to the largest.
    keys: String,
    /// Each digit as the picture shows it.
    symbols: Vec<String>,
    /// One character for each cell: the key of its digit, or a dot.
    digits: String,
    /// The number of each cell's box or region.
    regions: Vec<Option<u8>>,
    /// Each cell in words, for a screen reader.
    pub labels: Vec<String>,
}

impl Board {
    /// Draws a board, with labels that describe the same digits and pencil marks as the picture.
    pub fn new(puzzle: &Sudoku, highlights: Highlights) -> Board {
        let (side, alphabet) = (puzzle.side(), puzzle.givens().alphabet());
        let symbol = |digit| alphabet.symbol(digit);
        let filled = highlights.filled.as_ref().unwrap_or(puzzle.givens());
        let marks = |cell| highlights.marks.as_ref().map_or(ValueSet::EMPTY, |marks| marks[cell]);
        let label = |cell: Square| match (puzzle.givens().get(cell), filled.get(cell)) {
            (Some(digit), _) => format!("{cell}, clue {}", symbol(digit)),
            (None, Some(digit)) => format!("{cell}, {}", symbol(digit)),
            (None, None) if marks(cell).is_empty() => format!("{cell}, empty"),
            (None, None) => {
                let digits = marks(cell).into_iter().map(|digit| format!(" {}", symbol(digit)));
                format!("{cell}, marks{}", digits.collect::<String>())
            }
        };
        let all = || ValueSet::all(side).into_iter();
        let drawing = drawing(puzzle, highlights.clone());
        Board {
            svg: drawing.to_svg(),
            grid: grid(&drawing, side),
            keys: all().map(|digit| alphabet.character(digit)).collect(),
            symbols: all().map(|digit| symbol(digit).to_string()).collect(),
            digits: filled.iter().map(|digit| alphabet.character(digit)).collect(),
            regions: puzzle.regions().into_owned(),
            labels: Square::all(side).map(label).collect(),
        }
    }

    /// A board with every clash in red.
    pub fn with_clashes(puzzle: &Sudoku, filled: &Values, marks: Marks) -> Board {
        let highlights = Highlights::filled(filled).with_marks(marks);
        Board::new(puzzle, highlights.with_shade(clashes(puzzle, filled), Ink::Red))
    }
}

/// Finds the grid in a picture. Clues outside the grid move it.
fn grid(drawing: &Drawing, side: usize) -> [f32; 4] {
    let (width, height) = drawing.size;
    let (x, y) = Square::new(0, 0).map(|first| drawing.centre_of(first)).unwrap_or_default();
    let (half, length) = (Drawing::CELL_SIDE / 2.0, side as f32 * Drawing::CELL_SIDE);
    [(x - half) / width, (y - half) / height, length / width, length / height]
}

/// The first rule that the digits on a board break.
pub fn conflict(puzzle: &Sudoku, filled: &Values) -> Option<Conflict> {
    let mut board = puzzle.clone();
    board.set_givens(filled).ok()?;
    board.validate().err()
}

/// Every cell whose digit is repeated, and one cell for each other rule that is broken.
fn clashes(puzzle: &Sudoku, filled: &Values) -> Vec<Square> {
    if conflict(puzzle, filled).is_none() {
        return Vec::new();
    }
    let is_repeated = |&(cell, digit): &(Square, u8)| {
        peer_with(puzzle, filled, Candidate { cell, digit }).is_some()
    };
    let mut cells: Vec<Square> =
        filled.filled().filter(is_repeated).map(|(cell, _)| cell).collect();
    // The library reports one conflict at a time. Emptying its cell uncovers the next.
    let mut rest = cells.iter().fold(filled.clone(), |rest, &cell| with_digit(&rest, cell, 0));
    while let Some(cell) = conflict(puzzle, &rest).map(|conflict| conflict.square()) {
        if rest.get(cell).is_none() {
            break;
        }
        rest = with_digit(&rest, cell, 0);
        cells.push(cell);
    }
    cells
}

/// The first peer of the candidate's cell that already holds the candidate's digit.
pub fn peer_with(puzzle: &Sudoku, filled: &Values, mark: Candidate) -> Option<Square> {
    puzzle.peers(mark.cell).into_iter().find(|&peer| filled.get(peer) == Some(mark.digit))
}

/// A copy of `values` with `digit` in one cell. The digit is one of the board's, or 0 for a blank.
pub fn with_digit(values: &Values, cell: Square, digit: u8) -> Values {
    let mut digits: Vec<u8> = values.iter().collect();
    digits[cell.index(values.side())] = digit;
    Values::new(&digits).expect("the digit fits the board").with_alphabet(values.alphabet())
}

/// The pencil marks that `digits` gives for each cell.
pub fn marks_from(side: usize, digits: impl Fn(Square) -> ValueSet) -> Marks {
    let mut marks = Marks::all(side);
    Square::all(side).for_each(|cell| marks[cell] = digits(cell));
    marks
}

pub fn no_marks(side: usize) -> Marks {
    marks_from(side, |_| ValueSet::EMPTY)
}

/// The cell with this index. A page numbers the cells row by row, from 0.
pub fn cell(side: usize, index: usize) -> Outcome<Square> {
    Ok(Square::all(side).nth(index).ok_or("There is no such cell.")?)
}

/// The candidate for `digit` in the cell with this index.
pub fn candidate(side: usize, index: usize, digit: u8) -> Outcome<Candidate> {
    if !(1..=side).contains(&digit.into()) {
        return Err("There is no such digit.".into());
    }
    Ok(Candidate { cell: cell(side, index)?, digit })
}
