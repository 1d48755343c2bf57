//! Applies a player's key press or tap to a game, and chooses the message to show.

use serde::Deserialize;
use serde_json::json;
use solver_core::format::{Highlights, Ink};
use solver_core::logic::{Candidate, Mistake};
use solver_core::{Game, MoveError};

use crate::board::{self, Board, conflict, peer_with};
use crate::frame::Outcome;
use crate::moves::Move;
use crate::notice::{Notice, counted, sentence};
use crate::table::{SavedGame, Table};
use crate::text::{rules, unapplied_rules};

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
    Redo,
    Restart,
    Check,
    /// Shows the solution, and leaves the game as it is.
    Reveal,
}

/// Applies an input to a saved game, and returns the game's moves and what the page must show.
pub fn play(mut saved: SavedGame, input: Input) -> Outcome {
    match input {
        Input::Undo => saved.undone.extend(saved.moves.pop()),
        Input::Redo => saved.moves.extend(saved.undone.pop()),
        _ => {}
    }
    let mut table = Table::new(&saved)?;
    let (count, is_revealed) = (table.moves.len(), matches!(input, Input::Reveal));
    let notice = match act(&mut table, input) {
        Ok(notice) => notice.unwrap_or_else(|| standing(&table.game)),
        Err(refusal) => Notice::bad(refusal),
    };
    if table.moves.len() > count {
        saved.undone.clear();
    }
    let (game, filled) = (&table.game, table.game.filled());
    let left = counted(table.side().pow(2) - filled.clue_count(), "cell");
    let board = match is_revealed {
        true => solution(game),
        false => Board::with_clashes(game.puzzle(), &filled, table.marks()),
    };
    Ok(json!({
        "board": board,
        "rules": rules(game.puzzle()),
        "undone": saved.undone,
        "cameWithMoves": table.opening.has_moves,
        "status": if game.is_solved() { "Solved".to_string() } else { format!("{left} to go") },
        "notice": notice,
        "isSolved": game.is_solved(),
        "moves": table.moves.iter().map(Move::to_string).collect::<Vec<_>>(),
        "candidates": table.shows_candidates,
        "line": game.to_sudoku().to_string(),
    }))
}

/// The solution, with a red cell wherever the player has another digit.
fn solution(game: &Game) -> Board {
    let wrong =
        game.mistakes().into_iter().filter(|mistake| matches!(mistake, Mistake::WrongEntry(_)));
    let highlights = Highlights::filled(game.solution());
    Board::new(game.puzzle(), highlights.with_shade(wrong.map(Mistake::cell), Ink::Red))
}

/// Applies an input. Returns a notice if the input has a message of its own.
fn act(table: &mut Table, input: Input) -> Outcome<Option<Notice>> {
    let side = table.side();
    let next = match input {
        Input::Look | Input::Undo | Input::Redo => return Ok(None),
        Input::Reveal => {
            let words = "This is the solution. A cell is red if your digit there is wrong.";
            return Ok(Some(Notice::plain(words)));
        }
        Input::Check => return Ok((!table.game.is_solved()).then(|| check(&table.game))),
        Input::Write { cell, digit, pencil: false } => {
            Move::Enter(board::candidate(side, cell, digit)?)
        }
        Input::Write { cell, digit, pencil: true } => {
            pencil(table, board::candidate(side, cell, digit)?)?
        }
        Input::Erase { cell } => Move::Erase(board::cell(side, cell)?),
        Input::Apply { text } => Move::parse(&text, side).ok_or("There is no such move.")?,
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
    let puzzle = table.game.puzzle();
    let symbol = puzzle.givens().alphabet().symbol(digit);
    if table.game.givens().get(cell).is_some() {
        Err(refusal(MoveError::Given(cell)))
    } else if filled.get(cell).is_some() {
        Err(format!("{cell} has a digit. Erase it to make room for pencil marks."))
    } else if let Some(peer) = peer_with(puzzle, &filled, mark) {
        Err(format!("{cell} cannot be {symbol}, because of the {symbol} in {peer}."))
    } else if !puzzle.candidates()[cell].contains(digit) {
        Err(format!("The puzzle itself rules out {symbol} in {cell}."))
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
    let is_full = filled.clue_count() == filled.side().pow(2);
    match conflict(game.puzzle(), &filled) {
        _ if game.is_solved() => Notice::good("Solved. Well done!"),
        Some(clash) if is_full => Notice::bad(format!("Every cell is filled, but {clash}.")),
        Some(clash) => Notice::bad(sentence(clash)),
        None if is_full => check(game),
        None => unapplied_rules(game.puzzle()).map(Notice::plain).unwrap_or_default(),
    }
}

fn check(game: &Game) -> Notice {
    match game.mistakes().len() {
        0 => Notice::good("No mistakes so far."),
        count => Notice::bad(format!("{} so far. Hint shows where.", counted(count, "mistake"))),
    }
}
