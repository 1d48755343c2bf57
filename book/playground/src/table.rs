//! A game as the player has it: the library's `Game`, and the player's own notes.

use serde::Deserialize;
use solver_core::logic::Candidate;
use solver_core::{CandidateGrid, Cell, DigitSet, Game, MoveError, Sudoku};

use crate::board::marks_from;
use crate::frame::Outcome;
use crate::moves::Move;
use crate::notice::trouble;
use crate::text::read;

/// All that a page keeps of a game. Replaying the moves gives the rest, and undo as well.
#[derive(Deserialize)]
pub struct SavedGame {
    puzzle: String,
    pub moves: Vec<String>,
    /// Whether to show every candidate. Until the player says, only if the puzzle came with marks.
    pub candidates: Option<bool>,
}

pub struct Table {
    start: Game,
    pub game: Game,
    /// Unlike the game's marks, these need not be complete, so they are never a mistake.
    notes: CandidateGrid,
    /// The moves that changed something.
    pub moves: Vec<Move>,
    pub shows_candidates: bool,
}

impl Table {
    /// Replays a game. A move that cannot be read or made is left out.
    pub fn new(saved: &SavedGame) -> Outcome<Table> {
        let (record, _) = read(&saved.puzzle)?;
        let start = Game::new(&Sudoku::from(&record)).map_err(trouble)?;
        let mut table = Table {
            game: start.clone(),
            start,
            notes: marks_from(|_| DigitSet::EMPTY),
            moves: Vec::new(),
            shows_candidates: saved.candidates.unwrap_or(record.marks().is_some()),
        };
        for next in saved.moves.iter().filter_map(|text| Move::parse(text)) {
            table.make(next).ok();
        }
        Ok(table)
    }

    pub fn make(&mut self, next: Move) -> Result<(), MoveError> {
        let before = (self.game.to_sudoku(), self.notes);
        match next {
            Move::Enter(Candidate { cell, digit }) => self.game.enter(cell, digit)?,
            Move::Erase(cell) if self.game.filled()[cell].is_some() => self.game.erase(cell)?,
            Move::Erase(cell) => self.notes[cell] = DigitSet::EMPTY,
            Move::Remove(ref marks) => {
                marks.iter().try_for_each(|it| self.game.remove_mark(it.cell, it.digit))?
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
                (self.game, self.notes) = (self.start.clone(), marks_from(|_| DigitSet::EMPTY))
            }
        }
        if before != (self.game.to_sudoku(), self.notes) {
            self.moves.push(next);
        }
        Ok(())
    }

    /// The pencil marks on the board.
    pub fn marks(&self) -> CandidateGrid {
        if self.shows_candidates { self.game.marks() } else { self.shown_notes() }
    }

    /// A note is hidden while it is not a candidate, so an entry tidies its peers.
    fn shown_notes(&self) -> CandidateGrid {
        let candidates = self.game.marks();
        marks_from(|cell| self.notes[cell] & candidates[cell])
    }

    /// The digits that a cell would show if none had been crossed out.
    pub fn possible(&self, cell: Cell) -> DigitSet {
        let mut game = self.game.clone();
        for digit in DigitSet::ALL {
            game.restore_mark(cell, digit).ok();
        }
        game.marks()[cell]
    }

    /// The game in one line, unless that would be another puzzle, as it can be for a Sukaku.
    pub fn line(&self) -> Option<String> {
        let line = self.game.to_sudoku().to_string();
        let again = Game::new(&line.parse().ok()?).ok()?;
        (again.solution() == self.game.solution()).then_some(line)
    }
}
