//! A position with one solution.

use super::board::Board;
use super::cells::Cells;
use super::{Candidate, Effect, Mistake, Step};
use crate::engine::Engine;
use crate::{Budget, CandidateGrid, Cell, Digit, DigitSet, Grid, SolveError};

/// Filled cells and pencil marks that allow exactly one solution. Some techniques rely on that,
/// so there is no way to make a position without checking it.
///
/// Patterns cost nothing from a [`Budget`]. Chains cost a node for each candidate that they
/// assume, and less inside another chain: the same number on every machine.
#[derive(Clone, Debug)]
pub struct Position {
    pub(super) board: Board,
    solution: Grid,
    /// Each digit's places in the puzzle as it was set, which is what is known to be unique.
    at_start: [Cells; 9],
}

/// Two positions are equal if they look the same, however they were reached.
impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.board == other.board
    }
}

impl Eq for Position {}

impl Position {
    /// A puzzle with every mark that its clues allow.
    ///
    /// # Errors
    ///
    /// The reason, if `engine` does not find exactly one solution within the budget.
    pub fn new(
        puzzle: &Grid,
        engine: &mut dyn Engine,
        budget: &mut Budget,
    ) -> Result<Position, SolveError> {
        Ok(Position::of_unique(puzzle, engine.verdict(puzzle, budget)?.solution()?))
    }

    /// A position with the digits of `filled`. Each other cell keeps those of its `marks` that the
    /// filled cells allow.
    ///
    /// # Errors
    ///
    /// The reason, if `engine` does not find exactly one solution within the budget.
    pub fn with_marks(
        filled: &Grid,
        marks: &CandidateGrid,
        engine: &mut dyn Engine,
        budget: &mut Budget,
    ) -> Result<Position, SolveError> {
        let solution = engine.verdict_with_marks(filled, marks, budget)?.solution()?;
        Ok(Position::set_as(Board::with_marks(filled, marks), solution))
    }

    pub(crate) fn of_unique(puzzle: &Grid, solution: Grid) -> Position {
        Position::set_as(Board::new(puzzle), solution)
    }

    fn set_as(board: Board, solution: Grid) -> Position {
        Position { at_start: *board.all_places(), board, solution }
    }

    /// The same puzzle as a player has left it, with each of the player's mistakes taken back.
    pub(crate) fn resumed(&self, filled: &Grid, marks: &CandidateGrid) -> Position {
        let (mut filled, mut marks) = (*filled, *marks);
        for cell in Cell::all() {
            let right = self.solution[cell];
            if let Some(wrong) = filled[cell].take_if(|digit| Some(*digit) != right) {
                // An entry may have replaced the cell's marks, so those say nothing.
                marks[cell] = self.board.marks(cell).with(wrong);
            }
            marks[cell] = marks[cell] | DigitSet::from_iter(right);
        }
        Position { board: Board::with_marks(&filled, &marks), ..*self }
    }

    /// Whether the puzzle as it was set left all of `cells` open, and allowed `digit` in each.
    pub(super) fn was_allowed(&self, cells: Cells, digit: Digit) -> bool {
        (cells - self.at_start[digit.index()]).is_empty()
    }

    /// The cells that are filled.
    pub fn grid(&self) -> &Grid {
        self.board.grid()
    }

    /// The pencil marks, in which a filled cell has just its digit.
    pub fn marks(&self) -> CandidateGrid {
        let mut marks = CandidateGrid::ALL;
        for cell in Cell::all() {
            marks[cell] = self.grid()[cell].map_or(self.board.marks(cell), DigitSet::only);
        }
        marks
    }

    /// Whether every cell is filled.
    pub fn is_solved(&self) -> bool {
        self.board.open() == Cells::EMPTY
    }

    /// Its one solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// Takes a step.
    ///
    /// # Errors
    ///
    /// If it would rule out the solution, as only a step of another puzzle can.
    /// Nothing then changes.
    pub fn apply(&mut self, step: &Step) -> Result<(), Mistake> {
        let is_right = |mark: &Candidate| self.solution[mark.cell] == Some(mark.digit);
        let mistake = match &step.effect {
            Effect::Place(placed) => (!is_right(placed)).then_some(Mistake::WrongEntry(*placed)),
            Effect::Remove(struck) => {
                struck.iter().copied().find(is_right).map(Mistake::MissingMark)
            }
        };
        if let Some(mistake) = mistake {
            return Err(mistake);
        }
        self.board.apply(&step.effect);
        Ok(())
    }

    /// Replays `steps` from here, and yields each with the position that it is taken from. It ends
    /// after any that [`apply`](Position::apply) refuses.
    pub fn along<'a>(
        &self,
        steps: &'a [Step],
    ) -> impl Iterator<Item = (Position, &'a Step)> + use<'a> {
        steps.iter().scan(Some(self.clone()), |next, step| {
            let before = next.take()?;
            let mut after = before.clone();
            *next = after.apply(step).is_ok().then_some(after);
            Some((before, step))
        })
    }
}
