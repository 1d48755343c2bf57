//! A game in progress: the library's `Game`, and the player's own notes.

use serde::Deserialize;
use solver_core::logic::Candidate;
use solver_core::{Game, Marks, MoveError, ValueSet};

use crate::board::marks_from;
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
    /// Whether to show every candidate. This is `None` until the player chooses, and the candidates
    /// are then shown only if the puzzle came with pencil marks.
    pub candidates: Option<bool>,
}

pub struct Table {
    start: Game,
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
        let (sudoku, _) = read(&saved.puzzle)?;
        let start = Game::new(&sudoku).map_err(trouble)?;
        let mut table = Table {
            game: start.clone(),
            start,
            notes: marks_from(|_| ValueSet::EMPTY),
            moves: Vec::new(),
            shows_candidates: saved.candidates.unwrap_or(sudoku.has_removed_candidates()),
        };
        for next in saved.moves.iter().filter_map(|text| Move::parse(text)) {
            table.make(next).ok();
        }
        Ok(table)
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
                (self.game, self.notes) = (self.start.clone(), marks_from(|_| ValueSet::EMPTY))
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
        marks_from(|cell| self.notes[cell] & candidates[cell])
    }
}
