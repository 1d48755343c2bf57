//! A game in progress: the library's `Game`, and the player's own notes.

use std::cell::RefCell;

use serde::Deserialize;
use solver_core::logic::Candidate;
use solver_core::{Game, Marks, MoveError, ValueSet};

use crate::board::{marks_from, no_marks};
use crate::frame::Outcome;
use crate::moves::Move;
use crate::notice::trouble;
use crate::text::read;

/// Everything that a page saves about a game. The engine rebuilds the board by replaying the moves,
/// and Undo replays all of them except the last.
#[derive(Deserialize)]
pub struct SavedGame {
    puzzle: String,
    pub moves: Vec<String>,
    /// The moves that Undo took back. Redo makes the last one again.
    #[serde(default)]
    pub undone: Vec<String>,
    /// Whether to show every candidate. This is `None` until the player chooses, and the candidates
    /// are then shown only if the puzzle came with pencil marks.
    pub candidates: Option<bool>,
}

/// What the text of a puzzle says, before any move.
#[derive(Clone)]
pub struct Opening {
    /// The game with the moves that came with the text, if any did.
    game: Game,
    /// The game without those moves.
    bare: Game,
    has_marks: bool,
    pub has_moves: bool,
}

thread_local! {
    /// The latest puzzle, so that a puzzle which is slow to solve is not solved at each key press.
    static LATEST: RefCell<Option<(String, Opening)>> = const { RefCell::new(None) };
}

impl Opening {
    fn of(text: &str) -> Outcome<Opening> {
        let opening = match LATEST.take() {
            Some((known, opening)) if known == text => opening,
            _ => {
                let (sudoku, _) = read(text)?;
                let game = Game::new(&sudoku).map_err(trouble)?;
                let has_moves = game.to_sudoku() != *game.puzzle();
                let bare = if has_moves { Game::new(game.puzzle()) } else { Ok(game.clone()) };
                let has_marks = sudoku.has_removed_candidates();
                Opening { game, bare: bare.map_err(trouble)?, has_marks, has_moves }
            }
        };
        LATEST.set(Some((text.to_string(), opening.clone())));
        Ok(opening)
    }
}

pub struct Table {
    pub opening: Opening,
    pub game: Game,
    /// The player's own notes. Unlike the game's marks, they need not list every candidate, so a
    /// missing note is never a mistake.
    notes: Marks,
    /// The moves that changed something.
    pub moves: Vec<Move>,
    pub shows_candidates: bool,
}

impl Table {
    /// Replays a game. A move that cannot be read or made is left out.
    pub fn new(saved: &SavedGame) -> Outcome<Table> {
        let opening = Opening::of(&saved.puzzle)?;
        let side = opening.game.puzzle().side();
        let mut table = Table {
            game: opening.game.clone(),
            notes: no_marks(side),
            moves: Vec::new(),
            shows_candidates: saved.candidates.unwrap_or(opening.has_marks),
            opening,
        };
        for next in saved.moves.iter().filter_map(|text| Move::parse(text, side)) {
            table.make(next).ok();
        }
        Ok(table)
    }

    pub fn side(&self) -> usize {
        self.game.puzzle().side()
    }

    pub fn make(&mut self, next: Move) -> Result<(), MoveError> {
        let before = (self.game.to_sudoku(), self.notes.clone());
        match next {
            Move::Enter(Candidate { cell, digit }) => self.game.enter(cell, digit)?,
            Move::Erase(cell) if self.game.filled().get(cell).is_some() => self.game.erase(cell)?,
            Move::Erase(cell) => self.notes[cell] = ValueSet::EMPTY,
            Move::Remove(ref marks) => {
                marks.iter().try_for_each(|mark| self.game.remove_mark(mark.cell, mark.digit))?
            }
            Move::Restore(Candidate { cell, digit }) => self.game.restore_mark(cell, digit)?,
            Move::Note(Candidate { cell, digit }) if self.shown_notes()[cell].contains(digit) => {
                self.notes[cell] = self.notes[cell].without(digit)
            }
            Move::Note(Candidate { cell, digit }) => {
                self.game.restore_mark(cell, digit)?;
                self.notes[cell] = self.notes[cell].with(digit);
            }
            Move::Restart => {
                (self.game, self.notes) = (self.opening.bare.clone(), no_marks(self.side()))
            }
            Move::Reopen => {
                (self.game, self.notes) = (self.opening.game.clone(), no_marks(self.side()))
            }
        }
        if before != (self.game.to_sudoku(), self.notes.clone()) {
            self.moves.push(next);
        }
        Ok(())
    }

    /// The pencil marks on the board.
    pub fn marks(&self) -> Marks {
        if self.shows_candidates { self.game.marks() } else { self.shown_notes() }
    }

    /// The notes that are still candidates. So entering a digit hides that digit in the notes of
    /// the cell's peers.
    fn shown_notes(&self) -> Marks {
        let candidates = self.game.marks();
        marks_from(self.side(), |cell| self.notes[cell] & candidates[cell])
    }
}
