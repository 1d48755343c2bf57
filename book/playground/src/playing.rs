//! Applies a player's key press or tap to a game, and chooses the message to show.

use serde::Deserialize;
use serde_json::json;
use solver_core::logic::Candidate;
use solver_core::{Game, MoveError, Sudoku};

use crate::board::{self, Board, peer_with};
use crate::frame::Outcome;
use crate::moves::Move;
use crate::notice::{Notice, counted};
use crate::table::{SavedGame, Table};
use crate::text::unapplied_rules;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub enum Input {
    Look,
    Write {
        cell: usize,
        digit: u8,
        pencil: bool,
    },
    Erase {
        cell: usize,
    },
    /// Makes the move that came with a hint.
    Apply {
        text: String,
    },
    Undo,
    Restart,
    Check,
}

/// Applies an input to a saved game, and returns the game's moves and what the page must show.
pub fn play(mut saved: SavedGame, input: Input) -> Outcome {
    if let Input::Undo = input {
        saved.moves.pop();
    }
    let mut table = Table::new(&saved)?;
    let notice = match act(&mut table, input) {
        Ok(notice) => notice.unwrap_or_else(|| standing(&table.game)),
        Err(refusal) => Notice::bad(refusal),
    };
    let (game, filled) = (&table.game, table.game.filled());
    let left = counted(81 - filled.clue_count(), "cell");
    Ok(json!({
        "board": Board::with_clashes(game.puzzle(), &filled, table.marks()),
        "status": if game.is_solved() { "Solved".to_string() } else { format!("{left} to go") },
        "notice": notice,
        "isSolved": game.is_solved(),
        "moves": table.moves.iter().map(Move::to_string).collect::<Vec<_>>(),
        "candidates": table.shows_candidates,
        "line": game.to_sudoku().to_string(),
    }))
}

/// Applies an input. Returns a notice if the input has a message of its own.
fn act(table: &mut Table, input: Input) -> Outcome<Option<Notice>> {
    let next = match input {
        Input::Look | Input::Undo => return Ok(None),
        Input::Check => return Ok((!table.game.is_solved()).then(|| check(&table.game))),
        Input::Write { cell, digit, pencil: false } => Move::Enter(board::candidate(cell, digit)?),
        Input::Write { cell, digit, pencil: true } => {
            pencil(table, board::candidate(cell, digit)?)?
        }
        Input::Erase { cell } => Move::Erase(board::cell(cell)?.into()),
        Input::Apply { text } => Move::parse(&text).ok_or("There is no such move.")?,
        Input::Restart => Move::Restart,
    };
    table.make(next.clone()).map_err(refusal)?;
    Ok(match next {
        Move::Restart => Some(Notice::plain("Back at the start. Undo brings your work back.")),
        // Otherwise a hint that changes only candidates would seem to do nothing.
        Move::Remove(_) | Move::Restore(_) if !table.shows_candidates => {
            table.shows_candidates = true;
            Some(Notice::plain("That changed the candidates, so they are all shown now."))
        }
        _ => None,
    })
}

fn refusal(error: MoveError) -> String {
    match error {
        MoveError::Given(cell) => format!("{cell} is a clue, and cannot be changed."),
        other => other.to_string(),
    }
}

/// The move that adds a pencil mark, or removes the mark if it is already shown.
fn pencil(table: &Table, mark: Candidate) -> Result<Move, String> {
    let (Candidate { cell, digit }, filled) = (mark, table.game.filled());
    if table.game.givens().get(cell).is_some() {
        Err(refusal(MoveError::Given(cell)))
    } else if filled.get(cell).is_some() {
        Err(format!("{cell} has a digit. Erase it to make room for pencil marks."))
    } else if let Some(peer) = peer_with(&filled, mark) {
        Err(format!("{cell} cannot be {digit}, because of the {digit} in {peer}."))
    } else if !table.game.puzzle().candidates()[cell].contains(digit) {
        Err(format!("The puzzle's own marks rule out {digit} in {cell}."))
    } else if !table.shows_candidates {
        Ok(Move::Note(mark))
    } else if table.marks()[cell].contains(digit) {
        Ok(Move::Remove(vec![mark]))
    } else {
        Ok(Move::Restore(mark))
    }
}

/// A notice about what is plain from the board, such as a clash. Other mistakes are reported only
/// when the player asks, or when every cell is filled.
fn standing(game: &Game) -> Notice {
    let filled = game.filled();
    match Sudoku::from(filled.clone()).validate() {
        _ if game.is_solved() => Notice::good("Solved. Well done!"),
        Err(clash) if filled.clue_count() == 81 => {
            Notice::bad(format!("Every cell is filled, but {clash}."))
        }
        Err(clash) => Notice::bad(format!("{clash}.")),
        Ok(()) if filled.clue_count() == 81 => check(game),
        Ok(()) => unapplied_rules(game.puzzle()).map(Notice::plain).unwrap_or_default(),
    }
}

fn check(game: &Game) -> Notice {
    match game.mistakes().len() {
        0 => Notice::good("No mistakes so far."),
        count => Notice::bad(format!("{} so far. Hint shows where.", counted(count, "mistake"))),
    }
}
