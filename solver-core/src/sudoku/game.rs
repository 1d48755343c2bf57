//! A puzzle that is being played.

use std::fmt;

use super::puzzle::Sudoku;
use crate::logic::{Candidate, Effect, Mistake, ParseCandidateError, Position, Refutation};
use crate::report::Hint;
use crate::{Boxed, CandidateGrid, Cell, Digit, DigitSet, Grid, SolveError};

/// A puzzle's givens, and a player's entries and pencil marks. It is shown as a boxed grid.
///
/// Wrong moves are allowed, and [`mistakes`](Game::mistakes) lists them. Each call that changes
/// something is one move for [`undo`](Game::undo). The marks keep themselves up to date: they are
/// the candidates that the filled cells allow, less those that the player has removed.
///
/// ```
/// use solver_core::{Game, Sudoku};
///
/// let mut game = Game::new(&Sudoku::generate(42)?)?;
/// game.play("r1c1=3")?;
/// assert_eq!(game.mistakes()[0].to_string(), "The 3 entered in r1c1 is wrong.");
///
/// game.undo();
/// while !game.is_solved() {
///     game.follow(&game.hint()?)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The puzzle with none of the player's work. It has marks only if it needs them to be unique.
    puzzle: Sudoku,
    solution: Grid,
    now: Progress,
    /// What `now` was before each move.
    history: Vec<Progress>,
}

/// All that a move can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Progress {
    entries: Grid,
    /// Entries leave these alone, so that erasing one brings its peers' marks back.
    marks: CandidateGrid,
}

/// Why a move was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The move would change a given.
    #[error("{0} is a given, and cannot be changed")]
    Given(Cell),
    /// The text is not a move.
    #[error(transparent)]
    Unreadable(#[from] ParseCandidateError),
}

impl Game {
    /// A game of `sudoku`. If that is a saved game, it goes on from its entries and marks.
    ///
    /// # Errors
    ///
    /// The reason, if there is not exactly one solution or the budget runs out.
    pub fn new(sudoku: &Sudoku) -> Result<Game, SolveError> {
        let mut puzzle = Sudoku { entries: None, marks: None, ..*sudoku };
        let solution = match puzzle.solve() {
            // As in a Sukaku, the marks are part of the puzzle.
            Err(SolveError::Multiple) if sudoku.marks.is_some() => {
                puzzle.marks = sudoku.marks;
                puzzle.solve()?
            }
            outcome => outcome?,
        };
        let entries = sudoku.entries.unwrap_or(Grid::EMPTY);
        let now = Progress { entries, marks: sudoku.candidates() };
        Ok(Game { puzzle, solution, now, history: Vec::new() })
    }

    /// The puzzle's clues.
    pub fn givens(&self) -> &Grid {
        self.puzzle.givens()
    }

    /// The digits that the player has entered.
    pub fn entries(&self) -> &Grid {
        &self.now.entries
    }

    /// The givens and the entries together.
    pub fn filled(&self) -> Grid {
        Sudoku { entries: Some(self.now.entries), ..self.puzzle }.filled()
    }

    /// The pencil marks, in which a filled cell has just its digit.
    pub fn marks(&self) -> CandidateGrid {
        let filled = self.filled();
        let mut marks = CandidateGrid::new(&filled);
        for cell in Cell::all() {
            marks[cell] = filled[cell].map_or(marks[cell] & self.now.marks[cell], DigitSet::only);
        }
        marks
    }

    /// The puzzle's one solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// Whether every cell is filled, and rightly.
    pub fn is_solved(&self) -> bool {
        self.filled() == self.solution
    }

    /// The wrong entries, and the right digits whose marks were removed, in reading order.
    pub fn mistakes(&self) -> Vec<Mistake> {
        Mistake::all(&self.filled(), &self.now.marks, &self.solution)
    }

    /// The first mistake, or if there is none, the next step.
    ///
    /// # Errors
    ///
    /// [`SolveError::GaveUp`] if the puzzle's budget runs out.
    pub fn hint(&self) -> Result<Hint, SolveError> {
        if let Some(&mistake) = self.mistakes().first() {
            return Ok(Hint::Mistake(mistake));
        }
        Ok(Hint::of(&self.position()?, &mut self.puzzle.budget())?)
    }

    /// The same from the teacher, who names a wrongly removed candidate, and takes the step that a
    /// person would find most easily.
    ///
    /// # Errors
    ///
    /// [`SolveError::GaveUp`] if the puzzle's budget runs out.
    pub fn teacher_hint(&self) -> Result<Hint, SolveError> {
        if let Some(&mistake) = self.mistakes().first() {
            return Ok(Hint::correcting(mistake));
        }
        Ok(Hint::of_teacher(&self.position()?, &mut self.puzzle.budget())?)
    }

    /// Why a mistake is one, or `None` if it is not among this game's [`mistakes`](Game::mistakes).
    ///
    /// # Errors
    ///
    /// [`SolveError::GaveUp`] if the puzzle's budget runs out.
    pub fn why(&self, mistake: Mistake) -> Result<Option<Refutation>, SolveError> {
        if !self.mistakes().contains(&mistake) {
            return Ok(None);
        }
        Ok(Some(Refutation::of(mistake, self.position()?, &mut self.puzzle.budget())?))
    }

    /// Where the game stands, with any mistakes taken back, for the further questions of
    /// [`logic`](crate::logic).
    ///
    /// # Errors
    ///
    /// [`SolveError::GaveUp`] if the puzzle's budget runs out.
    pub fn position(&self) -> Result<Position, SolveError> {
        Ok(self.puzzle.position()?.resumed(&self.filled(), &self.now.marks))
    }

    /// Writes a digit in a cell, in place of any earlier entry.
    ///
    /// # Errors
    ///
    /// If the cell is a given.
    pub fn enter(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        self.set_entry(cell, Some(digit))
    }

    /// The same, from text such as `r5c3=9`.
    ///
    /// # Errors
    ///
    /// If the text is not of that form, or the cell is a given.
    pub fn play(&mut self, text: &str) -> Result<(), MoveError> {
        let Candidate { cell, digit } = text.parse()?;
        self.enter(cell, digit)
    }

    /// Takes the entry out of a cell.
    ///
    /// # Errors
    ///
    /// If the cell is a given.
    pub fn erase(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.set_entry(cell, None)
    }

    /// Crosses a pencil mark out.
    ///
    /// # Errors
    ///
    /// If the cell is a given.
    pub fn remove_mark(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        self.remove_marks(&[Candidate { cell, digit }])
    }

    /// Brings back a pencil mark that the player removed. One that the puzzle rules out stays out.
    ///
    /// # Errors
    ///
    /// If the cell is a given.
    pub fn restore_mark(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        self.check_not_given(cell)?;
        let mut next = self.now;
        next.marks[cell] = next.marks[cell].with(digit) & self.puzzle.candidates()[cell];
        self.move_to(next);
        Ok(())
    }

    /// Does what a hint says: takes its step, or takes back its mistake.
    ///
    /// # Errors
    ///
    /// If it would change a given, as only a hint from another game can.
    pub fn follow(&mut self, hint: &Hint) -> Result<(), MoveError> {
        match hint {
            Hint::Step(step) => match &step.effect {
                Effect::Place(placed) => self.enter(placed.cell, placed.digit),
                Effect::Remove(removed) => self.remove_marks(removed),
            },
            Hint::Mistake(Mistake::WrongEntry(entry)) => self.erase(entry.cell),
            Hint::Mistake(Mistake::MissingMark(mark)) | Hint::Correction(mark) => {
                self.restore_mark(mark.cell, mark.digit)
            }
            Hint::Solved | Hint::NoStep => Ok(()),
        }
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.history.pop().map(|before| self.now = before).is_some()
    }

    /// The game as it stands, without its history. To save it, write this out with `Display`; to
    /// go on, parse that line and hand it to [`Game::new`].
    ///
    /// The line cannot tell a Sukaku's own marks from the player's, so a Sukaku that has been
    /// played on may not have one solution when it is parsed again.
    pub fn to_sudoku(&self) -> Sudoku {
        let marks = Some(self.now.marks).filter(|&it| it != CandidateGrid::new(self.givens()));
        Sudoku { entries: Some(self.now.entries), marks, ..self.puzzle }
    }

    fn set_entry(&mut self, cell: Cell, entry: Option<Digit>) -> Result<(), MoveError> {
        self.check_not_given(cell)?;
        let mut next = self.now;
        next.entries[cell] = entry;
        self.move_to(next);
        Ok(())
    }

    fn remove_marks(&mut self, marks: &[Candidate]) -> Result<(), MoveError> {
        let mut next = self.now;
        for &Candidate { cell, digit } in marks {
            self.check_not_given(cell)?;
            next.marks[cell] = next.marks[cell].without(digit);
        }
        self.move_to(next);
        Ok(())
    }

    fn check_not_given(&self, cell: Cell) -> Result<(), MoveError> {
        if self.givens()[cell].is_some() { Err(MoveError::Given(cell)) } else { Ok(()) }
    }

    /// A move that changes nothing is left out of the history, or undoing it would seem to fail.
    fn move_to(&mut self, next: Progress) {
        if next != self.now {
            self.history.push(self.now);
            self.now = next;
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Boxed(&self.filled()).fmt(f)
    }
}
