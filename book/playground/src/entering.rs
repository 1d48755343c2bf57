//! Getting a puzzle: typed, pasted or generated.

use serde_json::json;
use solver_core::logic::Level;
use solver_core::{CandidateGrid, Digit, Game, Grid, Marks, SolveError, Sudoku, ValueSet, Values};

use crate::board::{self, Board, marks_from};
use crate::frame::Outcome;
use crate::notice::{Notice, counted, trouble};
use crate::text::{classic_clues, read};

/// A classic puzzle with fewer clues than this never has exactly one solution.
const FEWEST_CLUES: usize = 17;

/// Shows a text as a board, and says whether it can be played. If it can, the answer's `puzzle`
/// field is the text under which the browser saves the game (see [`key`]).
pub fn look(text: &str) -> Outcome {
    let (sudoku, notes) = read(text)?;
    let (clues, filled) = (sudoku.givens().clue_count(), sudoku.filled());
    let game = Game::new(&sudoku);
    let (verdict, mut notice) = match &game {
        Ok(_) => ("one solution", Notice::good("This puzzle has exactly one solution.")),
        Err(error @ SolveError::Multiple) => {
            let is_early = clues < FEWEST_CLUES && !sudoku.has_removed_candidates();
            let words = if is_early { String::new() } else { trouble(error.clone()) };
            ("more than one solution", Notice::plain(words))
        }
        Err(error @ SolveError::GaveUp(_)) => {
            ("too hard to check", Notice::bad(trouble(error.clone())))
        }
        Err(error) => ("no solution", Notice::bad(trouble(error.clone()))),
    };
    notice.words = [vec![notice.words], notes].concat().join("\n").trim().to_string();

    let marks = match sudoku.has_removed_candidates() {
        true => sudoku.candidates() & &Sudoku::from(filled.clone()).candidates(),
        false => marks_from(|_| ValueSet::EMPTY),
    };
    Ok(json!({
        "board": Board::with_clashes(&sudoku, &filled, marks),
        "status": format!("{}, {verdict}", counted(clues, "clue")),
        "notice": notice,
        "puzzle": game.is_ok().then(|| key(&sudoku, text)),
    }))
}

/// The text under which a browser saves the moves of a puzzle. If this function's result changes, a
/// player who opens the same link again will not find the moves that they saved.
fn key(sudoku: &Sudoku, text: &str) -> String {
    let line = sudoku.to_string();
    if text.trim_start().starts_with(':') && line == sudoku.givens().to_string() {
        // Older links to a game with no moves are in HoDoKu's format, and browsers have saved moves
        // under that text.
        format!(":0000:x:{line}:::")
    } else if line.parse::<Sudoku>().is_ok_and(|again| again == *sudoku) {
        line
    } else {
        text.to_string()
    }
}

/// Sets the clue of a cell to `digit`, or clears the cell if `digit` is 0.
pub fn edit(text: &str, cell: usize, digit: u8) -> Outcome {
    let ((before, _), cell) = (read(text)?, board::cell(cell)?);
    let mut givens = classic_clues(&before)?;
    let mut entries = before.entries().and_then(Values::as_grid).copied().unwrap_or(Grid::EMPTY);
    // Copy only the candidates that were removed by hand. Then, when a clue is deleted, the
    // candidates that it ruled out come back.
    let (allowed, kept) = (Marks::from(&CandidateGrid::new(&givens)), before.candidates());
    let notes = marks_from(|cell| ValueSet::all(9) - (allowed[cell] - kept[cell]));

    (givens[cell], entries[cell]) = (Digit::new(digit), None);
    let mut after = Sudoku::from(givens);
    after.set_progress(&entries.into(), Some(&notes))?;
    Ok(json!({"text": after.to_string()}))
}

pub fn generate(level: &str, seed: &str) -> Outcome {
    let wanted = |_| format!("A seed is a whole number from 0 to {}.", u64::MAX);
    let seed = seed.trim().parse().map_err(wanted)?;
    Ok(json!({"text": Sudoku::generate_with(level.parse::<Level>()?, seed)?.to_string()}))
}
