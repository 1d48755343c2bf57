//! One puzzle of a book.

use crate::format::{Drawing, Highlights};
use crate::logic::Level;
use crate::{Game, Rule, SolveError, Sudoku, Values};

/// One puzzle of a book, with its solution and its level. The puzzle can be of any size and rules.
#[derive(Clone, Debug)]
pub struct Entry {
    puzzle: Sudoku,
    solution: Values,
    pub(super) level: Level,
}

impl Entry {
    /// Solves a puzzle and finds its level, ready for printing.
    ///
    /// A player's entries and notes are left out. A classic puzzle keeps its pencil marks only if
    /// its clues are not enough without them.
    ///
    /// # Errors
    ///
    /// Returns a [`SolveError`] if the puzzle does not have exactly one solution, or if its search
    /// budget runs out.
    pub fn new(sudoku: &Sudoku) -> Result<Entry, SolveError> {
        let game = Game::new(sudoku)?;
        let level = game.start().level(&mut sudoku.budget())?;
        Ok(Entry { puzzle: game.puzzle().clone(), solution: game.solution().clone(), level })
    }

    /// Returns the smallest width in points at which a person can read the answer, or write in the
    /// puzzle.
    pub(super) fn least_side(&self, is_answer: bool) -> f32 {
        let rules = self.puzzle.rules();
        let cell = match rules.iter().any(|rule| matches!(rule, Rule::Cage(..))) {
            _ if is_answer => 11.0,
            // A killer needs larger cells, because its sums are only a quarter of a cell high.
            true => 24.0,
            // Dots and tags are small too.
            false if rules.iter().any(is_unfamiliar) => 21.0,
            false => 14.0,
        };
        let has_outside_clues = rules.iter().any(|rule| matches!(rule, Rule::Outside(..)));
        cell * (self.puzzle.side() + 2 * usize::from(has_outside_clues)) as f32
    }

    /// Returns the rules in sentences, if their names in the caption would not be enough for a
    /// player. Otherwise the text is empty.
    pub(super) fn rules(&self, is_answer: bool) -> String {
        let is_needed = !is_answer && self.puzzle.rules().iter().any(is_unfamiliar);
        if is_needed { self.puzzle.rules_in_words() } else { String::new() }
    }

    /// Returns the puzzle's level and its variants. Some variants cannot be seen on the board.
    pub(super) fn caption(&self) -> String {
        [&[self.level.name()], &self.puzzle.variant_names()[..]].concat().join(", ")
    }

    pub(super) fn drawing(&self, is_answer: bool) -> Drawing {
        let filled = if is_answer { &self.solution } else { self.puzzle.givens() };
        Drawing::of(&self.puzzle, &Highlights::filled(filled))
    }
}

fn is_unfamiliar(rule: &Rule) -> bool {
    rule.clue_kind().is_some() || *rule == Rule::DisjointGroups
}
