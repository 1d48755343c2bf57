//! Building a puzzle, or changing one.

use super::kind::Variant;
use super::margin::Margin;
use super::marks::Marks;
use super::rules::{Rule, regions};
use super::square::{LARGEST_SIDE, Square};
use super::sudoku::Sudoku;
use super::value_set::ValueSet;
use super::values::Values;
use crate::BoxSize;

/// The largest number of [`Rule`]s, such as cages and dots, that one board may have. For comparison,
/// the largest board has 625 cells, with 1,200 edges between them.
pub const MOST_RULES: usize = 2000;

/// The largest number of cells that all the lines, arrows and clones of one board may list.
pub const MOST_LINE_CELLS: usize = 2000;

/// The largest sum that a cage may be given. No real cage comes near it, and it is small enough
/// that the engine's arithmetic cannot overflow.
pub(crate) const LARGEST_SUM: u32 = 1000;

/// The reason why a puzzle cannot be built or changed as requested.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The data is for a board of another size. The first number is how many cells this board has,
    /// and the second is how many cells the data has.
    #[error("this board has {0} cells, not {1}")]
    Size(usize, usize),
    /// A rule refers to a cell that is not on the board.
    #[error("{0} is not on the board")]
    Outside(Square),
    /// A cage or a region names a cell twice.
    #[error("a cage or region lists {0} twice")]
    Twice(Square),
    /// The cage or region that starts at this cell has more cells than there are values.
    #[error("the cage or region at {0} has more cells than there are values")]
    Crowded(Square),
    /// The cage that starts at this cell has a sum of 0, or of more than 1,000.
    #[error("the sum of the cage at {0} must be from 1 to {LARGEST_SUM}")]
    Sum(Square),
    /// A cell was limited to a value that the board does not have, such as 7 on a 6 × 6 board.
    #[error("this board has no value {0}")]
    Value(u8),
    /// The board would have more than [`MOST_RULES`] rules.
    #[error("a board has at most {MOST_RULES} rules, counting each cage, line and dot")]
    TooManyRules,
    /// The lines of the board would have more than [`MOST_LINE_CELLS`] cells.
    #[error("the lines, arrows and clones of a board have at most {MOST_LINE_CELLS} cells in all")]
    TooManyLineCells,
    /// The line that starts at this cell has more cells than the board. On a board larger than
    /// 9 × 9, an arrow whose bulb has several cells may be only as long as a row.
    #[error("the line at {0} is too long for this board")]
    Long(Square),
    /// The arrow that starts at this cell has no bulb.
    #[error("the arrow at {0} has no bulb")]
    NoBulb(Square),
    /// A dot, an X or a V stands between two cells that do not share an edge.
    #[error("{0} and {1} do not share an edge, so no mark can stand between them")]
    Apart(Square, Square),
    /// The quadruple at this cell is not on a square of 2 × 2 cells, or has too many values.
    #[error("the quadruple at {0} must have a square of 2 by 2 cells, and at most four values")]
    Quadruple(Square),
    /// An outside clue is not just outside the board, or it looks away from the board.
    #[error("a clue at {0} must be just outside the board, and must look into it")]
    Margin(Margin),
    /// The outside clue at this place is more than 1,000.
    #[error("the clue at {0} must be at most {LARGEST_SUM}")]
    OutsideValue(Margin),
    /// The outside clue at this place was given twice, with different values.
    #[error("the clue at {0} has two different values")]
    TwoValues(Margin),
    /// There are more than 25 regions, which is how many the largest board has.
    #[error("a board has at most {LARGEST_SIDE} regions")]
    TooManyRegions,
    /// Windoku was requested for a board whose boxes are not square.
    #[error("windoku needs square boxes, such as 3x3")]
    NoWindows,
}

impl Sudoku {
    /// Creates an empty board with boxes of the given size. You can then add clues and rules.
    ///
    /// An empty 4 × 4 board has 288 solutions. This example adds a cage of two cells whose sum is
    /// 3, which leaves 48:
    ///
    /// ```
    /// use solver_core::{Rule, Sudoku};
    ///
    /// let mut sudoku = Sudoku::new("2x2".parse()?);
    /// assert_eq!(sudoku.count(1000)?, 288);
    /// sudoku.add_rule(Rule::Cage(vec!["r1c1".parse()?, "r1c2".parse()?], Some(3)))?;
    /// assert_eq!(sudoku.count(1000)?, 48);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(size: BoxSize) -> Sudoku {
        let mut sudoku = Sudoku::from(Values::blank(size.side()));
        sudoku.set_box_size(size).expect("the board was made for these boxes");
        sudoku
    }

    /// Replaces the puzzle's clues.
    ///
    /// # Errors
    ///
    /// Returns an error if the argument is for a board of another size.
    pub fn set_givens(&mut self, givens: impl Into<Values>) -> Result<(), BoardError> {
        let givens = givens.into();
        self.check_side(givens.side())?;
        self.givens = givens;
        Ok(())
    }

    /// Gives the reader and the generator access to the clues, so that they can change them in
    /// place.
    #[inline]
    pub(crate) fn givens_mut(&mut self) -> &mut Values {
        &mut self.givens
    }

    /// Replaces the puzzle's regions with boxes of the given size.
    ///
    /// # Errors
    ///
    /// Returns an error if such boxes belong to a board of another size.
    pub fn set_box_size(&mut self, size: BoxSize) -> Result<(), BoardError> {
        self.check_side(size.side())?;
        if self.box_size() == Some(size) {
            return Ok(());
        }
        self.set_regions(regions::boxes(size.side(), size.rows()))
    }

    /// Replaces the puzzle's boxes or regions with regions of any shape, as in a jigsaw.
    ///
    /// `regions` has one item for each cell, row by row. The item is the number of the cell's
    /// region, or `None` if the cell is in no region.
    ///
    /// # Errors
    ///
    /// Returns an error if the list does not have one item for each cell, if there are more than 25
    /// regions, or if a region has more cells than there are values.
    pub fn set_regions(&mut self, regions: Vec<Option<u8>>) -> Result<(), BoardError> {
        let side = self.side();
        if regions.len() != side * side {
            return Err(BoardError::Size(side * side, regions.len()));
        }
        let regions = regions::renumbered(regions, side);
        if regions.iter().flatten().any(|&number| usize::from(number) >= LARGEST_SIDE) {
            return Err(BoardError::TooManyRegions);
        }
        if let Some(crowded) =
            regions::groups(&regions, side).find(|group| group.cells.len() > side)
        {
            return Err(BoardError::Crowded(Square::at(crowded.cells[0], side)));
        }
        self.details_mut().regions = (regions != self.usual_regions()).then_some(regions);
        Ok(())
    }

    /// Adds a rule to the puzzle. Nothing changes if the puzzle already has that rule, or if the
    /// rule is a cage, a region or a line without cells.
    ///
    /// # Errors
    ///
    /// Returns an error if the rule does not fit the board, for example because it refers to a cell
    /// that the board does not have.
    pub fn add_rule(&mut self, mut rule: Rule) -> Result<(), BoardError> {
        if rule.is_empty() {
            return Ok(());
        }
        rule.normalise();
        rule.check_fit(self.side())?;
        let Err(at) = self.rules().binary_search(&rule) else { return Ok(()) };
        if let Rule::Outside(kind, margin, _) = rule {
            // The rules are sorted, so a clue that differs only in its value is next to this one.
            let is_twin = |other: &Rule| match *other {
                Rule::Outside(other_kind, place, _) => (other_kind, place) == (kind, margin),
                _ => false,
            };
            if self.rules().iter().skip(at.saturating_sub(1)).take(2).any(is_twin) {
                return Err(BoardError::TwoValues(margin));
            }
        }
        if self.rules().len() == MOST_RULES {
            return Err(BoardError::TooManyRules);
        }
        let length = || self.rules().iter().map(Rule::length).sum::<usize>() + rule.length();
        if rule.length() > 0 && length() > MOST_LINE_CELLS {
            return Err(BoardError::TooManyLineCells);
        }
        self.details_mut().rules.insert(at, rule);
        Ok(())
    }

    /// Adds the rules of a variant. For example, [`Variant::Diagonal`] adds both diagonals.
    ///
    /// A variant that [has a layout](Variant::has_layout) adds nothing, because its name does not
    /// say where the cages, lines or regions are. Use [`add_rule`](Sudoku::add_rule) or
    /// [`set_regions`](Sudoku::set_regions) for those.
    ///
    /// # Errors
    ///
    /// Returns an error if the variant does not fit the board.
    pub fn add_variant(&mut self, variant: Variant) -> Result<(), BoardError> {
        let rules = match variant {
            Variant::Diagonal => vec![Rule::RisingDiagonal, Rule::FallingDiagonal],
            Variant::Windoku => {
                let windows = self.windows().ok_or(BoardError::NoWindows)?;
                windows.into_iter().map(Rule::ExtraRegion).collect()
            }
            Variant::AntiKnight => vec![Rule::AntiKnight],
            Variant::AntiKing => vec![Rule::AntiKing],
            _ => Vec::new(),
        };
        rules.into_iter().try_for_each(|rule| self.add_rule(rule))
    }

    /// Limits a cell to the given values, for example to the even digits. The limit becomes part of
    /// the puzzle, like a clue.
    ///
    /// # Errors
    ///
    /// Returns an error if the board has no such cell, or does not have one of the values.
    pub fn allow_only(&mut self, square: Square, values: &[u8]) -> Result<(), BoardError> {
        let side = self.side();
        self.check_square(square)?;
        if let Some(&value) = values.iter().find(|&&value| !ValueSet::all(side).contains(value)) {
            return Err(BoardError::Value(value));
        }
        let marks = &mut self.details_mut().marks;
        marks.get_or_insert_with(|| Marks::all(side))[square] = values.iter().copied().collect();
        marks.take_if(|marks| marks.limited().next().is_none());
        Ok(())
    }

    /// Limits every blank cell to its `candidates`. The limits become part of the puzzle.
    ///
    /// Set the clues and the rules first. A cell's limit is stored in the puzzle's
    /// [marks](Sudoku::marks) only if it removes a value that the clues would allow.
    ///
    /// # Errors
    ///
    /// Returns an error if the argument is for a board of another size.
    pub fn set_candidates(&mut self, candidates: &Marks) -> Result<(), BoardError> {
        self.check_side(candidates.side())?;
        let mut marks = Marks::all(self.side());
        for (square, possible) in self.candidates_within(&self.givens, &marks).iter() {
            if self.givens.get(square).is_none() && !(possible - candidates[square]).is_empty() {
                marks[square] = possible & candidates[square];
            }
        }
        self.set_marks(Some(marks));
        Ok(())
    }

    pub(crate) fn set_marks(&mut self, marks: Option<Marks>) {
        let marks = marks.filter(|marks| marks.limited().next().is_some());
        if marks.as_ref() != self.marks() {
            self.details_mut().marks = marks;
        }
    }

    /// Turns the puzzle into a saved game. `entries` are the values that the player has entered,
    /// and `candidates` are the pencil marks that the player still has in the blank cells.
    ///
    /// Set the clues, the rules and the marks first. A candidate that is missing because a clue or
    /// an entry rules it out does not count as crossed out by the player.
    ///
    /// # Errors
    ///
    /// Returns an error if `entries` or `candidates` is for a board of another size.
    pub fn set_progress(
        &mut self,
        entries: &Values,
        candidates: Option<&Marks>,
    ) -> Result<(), BoardError> {
        self.check_side(entries.side())?;
        let mut notes = Marks::all(self.side());
        if let Some(candidates) = candidates {
            self.check_side(candidates.side())?;
            let filled = self.givens.or(entries);
            let expected = self.candidates_within(&filled, self.marks().unwrap_or(&notes));
            for (square, expected) in expected.iter().filter(|(at, _)| filled.get(*at).is_none()) {
                notes[square] = notes[square] - (expected - candidates[square]);
            }
        }
        self.set_entries_and_notes(entries, notes);
        Ok(())
    }

    /// Turns the puzzle into a saved game as `set_progress` does, but stores `notes` unchanged.
    pub(crate) fn set_entries_and_notes(&mut self, entries: &Values, notes: Marks) {
        let mut entries = entries.clone().with_alphabet(self.givens.alphabet());
        self.givens.filled().for_each(|(square, _)| entries.set(square, 0));
        let details = self.details_mut();
        details.entries = Some(entries).filter(|entries| entries.clue_count() > 0);
        details.notes = Some(notes).filter(|notes| notes.limited().next().is_some());
    }

    /// Returns a copy of the puzzle without the player's entries and notes.
    #[must_use]
    pub fn without_progress(&self) -> Sudoku {
        let mut puzzle = self.clone();
        if self.entries().is_some()
            || self.notes().is_some()
            || self.details().centre_marks.is_some()
        {
            let details = puzzle.details_mut();
            (details.entries, details.notes, details.centre_marks) = (None, None, None);
        }
        puzzle
    }

    pub(crate) fn set_centre_marks(&mut self, marks: Marks) {
        if marks.limited().next().is_some() {
            self.details_mut().centre_marks = Some(marks);
        }
    }

    fn check_side(&self, side: usize) -> Result<(), BoardError> {
        let own = self.side();
        if side == own { Ok(()) } else { Err(BoardError::Size(own * own, side * side)) }
    }

    fn check_square(&self, square: Square) -> Result<(), BoardError> {
        if square.is_on(self.side()) { Ok(()) } else { Err(BoardError::Outside(square)) }
    }
}
