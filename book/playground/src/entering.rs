//! Getting a puzzle: typed, pasted or generated.

use serde_json::json;
use solver_core::format::Record;
use solver_core::logic::Level;
use solver_core::{CandidateGrid, Digit, DigitSet, Game, Grid, SolveError, Sudoku};

use crate::board::{self, Board, marks_from};
use crate::frame::Outcome;
use crate::notice::{Notice, counted, trouble};
use crate::text::{read, write};

/// No puzzle with fewer has one solution.
const FEWEST_CLUES: usize = 17;

/// Shows a text as a board, and says whether it can be played. If so, `puzzle` is its usual line.
pub fn look(text: &str) -> Outcome {
    let (record, notes) = read(text)?;
    let (sudoku, filled) = (Sudoku::from(&record), record.filled());
    let clues = record.givens().clue_count();
    let game = Game::new(&sudoku);
    let (verdict, mut notice) = match game {
        Ok(_) => ("one solution", Notice::good("This puzzle has exactly one solution.")),
        Err(error @ SolveError::Multiple) => {
            let is_early = clues < FEWEST_CLUES && record.marks().is_none();
            let words = if is_early { String::new() } else { trouble(error) };
            ("more than one solution", Notice::plain(words))
        }
        Err(error @ SolveError::GaveUp(_)) => ("too hard to check", Notice::bad(trouble(error))),
        Err(error) => ("no solution", Notice::bad(trouble(error))),
    };
    notice.words = [vec![notice.words], notes].concat().join("\n").trim().to_string();

    let allowed = CandidateGrid::new(&filled);
    let marks =
        marks_from(|cell| record.marks().map_or(DigitSet::EMPTY, |it| it[cell] & allowed[cell]));
    Ok(json!({
        "board": Board::with_clashes(record.givens(), &filled, &marks),
        "status": format!("{}, {verdict}", counted(clues, "clue")),
        "notice": notice,
        "puzzle": game.is_ok().then(|| usual_line(&sudoku).unwrap_or_else(|| text.to_string())),
    }))
}

/// One line for a puzzle in any format, unless that line would lose something.
fn usual_line(sudoku: &Sudoku) -> Option<String> {
    Some(sudoku.to_string()).filter(|line| line.parse::<Sudoku>().is_ok_and(|it| it == *sudoku))
}

/// Makes a digit the clue of a cell, or with 0 clears the cell.
pub fn edit(text: &str, cell: usize, digit: u8) -> Outcome {
    let ((record, _), cell) = (read(text)?, board::cell(cell)?);
    let mut givens = *record.givens();
    let mut entries = record.entries().copied().unwrap_or(Grid::EMPTY);
    (givens[cell], entries[cell]) = (Digit::new(digit), None);
    Ok(json!({"text": write(&givens, &entries, marks_with(&record, &givens).as_ref())}))
}

/// What `givens` allow, less what the record has removed. A clue that goes gives its marks back.
fn marks_with(record: &Record, givens: &Grid) -> Option<CandidateGrid> {
    let (marks, before) = (record.marks()?, CandidateGrid::new(record.givens()));
    let allowed = CandidateGrid::new(givens);
    Some(marks_from(|cell| match givens[cell] {
        Some(_) => allowed[cell],
        None => allowed[cell] - (before[cell] - marks[cell]),
    }))
}

pub fn generate(level: &str, seed: &str) -> Outcome {
    let wanted = |_| format!("A seed is a whole number from 0 to {}.", u64::MAX);
    let seed = seed.trim().parse().map_err(wanted)?;
    Ok(json!({"text": Sudoku::generate_with(level.parse::<Level>()?, seed)?.to_string()}))
}
