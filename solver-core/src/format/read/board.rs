//! From cells to a board: its size, its alphabet, and the value of each cell.

use super::cell::{highest, marks};
use super::{Broken, Cell, Draft, Expected, Fault, Item, Place, Record, Sign, SizeFrom, broken};
use crate::{Alphabet, CandidateGrid, DigitSet, Marks, Square, Sudoku, Values, peers};

/// The numbers of rows for which a board has boxes.
pub const SIDES: [usize; 10] = [4, 6, 8, 9, 10, 12, 15, 16, 20, 25];

/// Returns the number of rows of the board that has `count` cells.
pub fn side_of(count: usize) -> Option<usize> {
    SIDES.into_iter().find(|side| side * side == count)
}

/// Reads a board from cells that are not divided into rows. `start` is where they begin.
pub fn of_run(cells: &[Cell], start: Place, expected: Expected) -> Item {
    let (found, usual) = (cells.len(), expected.side());
    // A 9 × 9 puzzle that was cut short may have as many cells as a smaller board. But its values
    // rarely fit that board.
    let holds = |side: usize| cells.iter().filter(|cell| cell.sign.value() > side).count() <= 1;
    if let Some(side) = side_of(found).filter(|&side| side >= usual || holds(side)) {
        return of_square(cells, side, SizeFrom::Count, expected);
    }
    let is_near = |side: &usize| found.abs_diff(side * side) <= side / 2 && holds(*side);
    let near = SIDES.into_iter().find(is_near).filter(|_| highest(cells) > 9 || found < 40);
    let side = expected.given_side.or(expected.last_side).or(near).unwrap_or(usual);
    // If most of the puzzle is there, an invalid character is a more likely cause than a wrong
    // number of cells.
    let first_stray = cells.iter().take(side * side).position(|cell| cell.sign == Sign::Stray);
    Err(match first_stray.filter(|_| 4 * found > 3 * side * side) {
        Some(index) => stray(&cells[index], index, side, Alphabet::Standard),
        None => Fault::length(side, found).at(place_of_wrong_length(cells, side * side, start)),
    })
}

/// Returns the place of the first extra cell. If there is none, returns the place after the last
/// cell.
pub fn place_of_wrong_length(cells: &[Cell], expected: usize, start: Place) -> Place {
    cells.get(expected).map(|cell| cell.place).or(cells.last().map(Cell::end)).unwrap_or(start)
}

/// The board of exactly `side` × `side` cells.
pub fn of_square(cells: &[Cell], side: usize, size: SizeFrom, expected: Expected) -> Item {
    let alphabet = expected.alphabet.map_or_else(|| alphabet(cells, side), Ok)?;
    let (mut givens, mut entries) = (vec![0; cells.len()], Vec::new());
    let mut is_pencilled = None;
    for (index, cell) in cells.iter().enumerate() {
        match (value(cell, side, alphabet), cell.sign) {
            (Some(value), _) => givens[index] = value,
            (_, Sign::Entry(value)) if usize::from(value) <= side => {
                entries.resize(cells.len(), 0);
                entries[index] = value;
            }
            _ if candidates(cell).is_some()
                && !expected.is_answer
                && *is_pencilled.get_or_insert_with(|| are_pencilled(cells)) => {}
            _ => return Err(stray(cell, index, side, alphabet)),
        }
    }
    let values = |cells: &[u8]| Values::new(cells).expect("each value has been checked");
    let entries = (!entries.is_empty()).then(|| values(&entries));
    let mut sudoku = Sudoku::from(values(&givens).with_alphabet(alphabet));
    if is_pencilled.is_some() {
        let sets = cells.iter().map(|cell| candidates(cell).unwrap_or(DigitSet::ALL));
        sudoku = of_pencil_marks(sets, entries.as_ref());
    } else if let Some(entries) = &entries {
        sudoku.set_progress(entries, None).expect("both have the same cells");
    }
    let places = Some(cells.iter().map(|cell| cell.place).collect());
    let record = Record { sudoku, place: cells[0].place, cells: places };
    Ok(Draft { is_pencilled: is_pencilled.is_some(), ..Draft::new(record, size) })
}

/// The value of a cell, with 0 for a blank.
fn value(cell: &Cell, side: usize, alphabet: Alphabet) -> Option<u8> {
    let value = match (alphabet, cell.sign) {
        (Alphabet::Standard, sign) if sign.is_plain() => sign.number().into(),
        (Alphabet::Hexadecimal, Sign::Number(0)) => 16,
        (Alphabet::Hexadecimal, Sign::Letter(7..)) | (Alphabet::Letters, Sign::Number(1..)) => 99,
        (Alphabet::Letters, Sign::Blank) if side == 25 && cell.text() == "X" => 24,
        (Alphabet::Letters, Sign::Letter(letter)) => letter.into(),
        (_, Sign::Blank | Sign::Number(_) | Sign::Letter(_)) => cell.sign.value(),
        _ => return None,
    };
    (value <= side).then_some(value as u8)
}

/// Detects the alphabet of a board.
///
/// If a large board has letters and no digits, `A` means 1. A zero is a value, and not a blank, if
/// all of these hold: the board's highest value does not appear, no row has two zeros, and either
/// the blanks are written with another character or every row has a zero.
fn alphabet(cells: &[Cell], side: usize) -> Result<Alphabet, Broken> {
    let has = |is_wanted: fn(Sign) -> bool| cells.iter().any(|cell| is_wanted(cell.sign));
    let is_letter = |sign| matches!(sign, Sign::Letter(_));
    if side > 9 && !has(|sign| sign.number() > 0) && has(is_letter) {
        return Ok(Alphabet::Letters);
    }
    let zeros = |cells: &[Cell]| cells.iter().filter(|cell| cell.sign == Sign::Number(0)).count();
    let is_zero_a_value = cells.chunks(side).all(|row| zeros(row) <= 1)
        && zeros(cells) > 0
        && !cells.iter().any(|cell| cell.sign.value() == side)
        && (has(|sign| sign == Sign::Blank) || side == 16 && zeros(cells) == side);
    let why = || format!("the values of this grid seem to start from 0, and must be 1 to {side}");
    match side {
        _ if !is_zero_a_value => Ok(Alphabet::Standard),
        16 => Ok(Alphabet::Hexadecimal),
        _ => Err(broken(cells[0].place, why())),
    }
}

fn stray(cell: &Cell, index: usize, side: usize, alphabet: Alphabet) -> Broken {
    let (square, text) = (Square::at(index, side), cell.text().to_string());
    Fault::Stray { square, text, side, alphabet }.at(cell.place)
}

fn candidates(cell: &Cell) -> Option<DigitSet> {
    match cell.sign {
        Sign::Marks(digits) => Some(digits),
        Sign::Number(1..) => marks(cell.text()),
        _ => None,
    }
}

/// Returns whether the cells are pencil marks, which only a 9 × 9 can have. In a grid that has many
/// blanks, `12` is more likely a typing mistake than two candidates.
fn are_pencilled(cells: &[Cell]) -> bool {
    let is_marks = |cell: &&Cell| matches!(cell.sign, Sign::Marks(_) | Sign::Number(10..));
    let blanks = cells.iter().filter(|cell| cell.is_blank()).count();
    cells.len() == 81 && cells.iter().filter(is_marks).count() > blanks
}

/// Makes a puzzle from 81 sets of candidates. A cell with one candidate becomes a clue, unless an
/// unsolved peer still lists that digit.
pub fn of_pencil_marks(sets: impl Iterator<Item = DigitSet>, entries: Option<&Values>) -> Sudoku {
    let mut stated = CandidateGrid::ALL;
    crate::Cell::all().zip(sets).for_each(|(cell, digits)| stated[cell] = digits);
    let mut givens = stated.to_grid();
    let is_entered = |cell| entries.is_some_and(|entries| entries.get(cell).is_some());
    let mut open: Vec<_> =
        crate::Cell::all().filter(|&cell| givens[cell].is_none() && !is_entered(cell)).collect();
    while let Some(cell) = open.pop() {
        for peer in peers(cell) {
            open.extend(givens[peer].take_if(|digit| stated[cell].contains(*digit)).map(|_| peer));
        }
    }
    let (mut sudoku, stated) = (Sudoku::from(givens), Marks::from(&stated));
    let result = match entries {
        Some(entries) => sudoku.set_progress(entries, Some(&stated)),
        None => sudoku.set_candidates(&stated),
    };
    result.expect("all are 9 by 9");
    sudoku
}
