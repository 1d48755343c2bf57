//! A puzzle on any board.

use super::group::Group;
use super::rules::{Rule, lines, regions, windoku};
use super::values::{Square, Values, all_values, bit, values_in};
use crate::box_size::usual_rows;
use crate::{BoxSize, Grid};

/// The most cages and extra regions on one board. The largest has 625 cells.
pub const MOST_RULES: usize = 1000;

/// No cage comes near this sum, and the engine's arithmetic has room for it.
pub(super) const LARGEST_SUM: u32 = 1000;

/// A puzzle with its own size and rules. It need not have a solution.
///
/// `Display` draws it as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) givens: Values,
    pub(super) regions: Vec<Option<u8>>,
    /// In order, and each once, so that equal boards compare equal.
    rules: Vec<Rule>,
    /// The values that each cell may take.
    allowed: Vec<u32>,
    entries: Values,
    /// What its setter wrote.
    pub words: Words,
}

/// The text that goes with a puzzle. Any of it may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Words {
    pub title: String,
    pub author: String,
    /// The rules in prose. They may say more than the board's [`rules`](Board::rules) do.
    pub ruleset: String,
}

/// Why a board cannot be made so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The board has the first number of cells, and was given something for the second.
    #[error("this board has {0} cells, not {1}")]
    Size(usize, usize),
    /// A rule names a cell that is not there.
    #[error("{0} is not on the board")]
    Outside(Square),
    /// A cage or a region names a cell twice.
    #[error("a cage or region lists {0} twice")]
    Twice(Square),
    /// A cage or a region, which starts at this cell, has more cells than there are values.
    #[error("the cage or region at {0} has more cells than there are values")]
    Crowded(Square),
    /// A cage's sum is far beyond what any cells reach.
    #[error("the sum of the cage at {0} is over {LARGEST_SUM}")]
    Sum(Square),
    /// A cell is allowed a value that the board does not have.
    #[error("this board has no value {0}")]
    Value(u8),
    /// There are more than [`MOST_RULES`].
    #[error("a board has at most {MOST_RULES} cages and extra regions")]
    TooManyRules,
    /// Windoku was asked for where it has no layout.
    #[error("windoku needs square boxes, such as 3x3")]
    NoWindows,
}

impl Board {
    /// An empty board with boxes of this size.
    pub fn new(size: BoxSize) -> Board {
        let regions = regions::boxes(size.side(), size.rows());
        Board { regions, ..Board::from(Values::blank(size.side())) }
    }

    /// How many rows, columns and values it has.
    pub fn side(&self) -> usize {
        self.givens.side()
    }

    /// Its clues.
    pub fn givens(&self) -> &Values {
        &self.givens
    }

    /// What a player has entered. Only a hint looks at that.
    pub fn entries(&self) -> &Values {
        &self.entries
    }

    /// The number of each cell's box or region, in reading order.
    pub fn regions(&self) -> &[Option<u8>] {
        &self.regions
    }

    /// The size of its regions, unless it is a jigsaw.
    pub fn box_size(&self) -> Option<BoxSize> {
        regions::box_size(&self.regions, self.side())
    }

    /// Its rules, beyond those of rows, columns and regions.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// The only values that a cell may take, if its setter has limited them.
    pub fn allowed(&self, square: Square) -> Option<Vec<u8>> {
        let mask = *self.allowed.get(square.index(self.side()))?;
        (mask != all_values(self.side())).then(|| values_in(mask).collect())
    }

    /// Whether any cell is limited so.
    pub fn has_marks(&self) -> bool {
        self.allowed.iter().any(|&mask| mask != all_values(self.side()))
    }

    /// Its clues, if it is a 9 × 9 with the usual boxes and no other rule.
    pub fn as_classic(&self) -> Option<Grid> {
        let is_classic = self.rules.is_empty() && self.box_size() == Some(BoxSize::CLASSIC);
        self.givens.to_grid().filter(|_| is_classic)
    }

    /// The names of its variants, such as `jigsaw` and `killer`.
    pub fn variant_names(&self) -> Vec<&'static str> {
        let is_jigsaw = self.box_size().is_none() && self.regions != self.usual_regions();
        let is_windoku = self.is_windoku();
        let name = |rule: &Rule| match rule {
            Rule::ExtraRegion(_) if is_windoku => "windoku",
            _ => rule.name(),
        };
        let mut names = Vec::from_iter(is_jigsaw.then_some("jigsaw"));
        names.extend(self.rules.iter().map(name));
        names.dedup();
        names
    }

    /// Its size and its variants, as in `9x9 diagonal, killer`.
    pub fn description(&self) -> String {
        format!("{0}x{0} {1}", self.side(), self.variant_names().join(", ")).trim_end().into()
    }

    /// Whether its extra regions are just the windows.
    pub(super) fn is_windoku(&self) -> bool {
        let extra = self.rules.iter().filter_map(|rule| match rule {
            Rule::ExtraRegion(cells) => Some(cells),
            _ => None,
        });
        self.windows().is_some_and(|windows| extra.eq(&windows))
    }

    pub(super) fn windows(&self) -> Option<Vec<Vec<Square>>> {
        BoxSize::usual(self.side()).and_then(windoku::windows)
    }

    /// The regions of a board of this side that states none.
    pub(crate) fn usual_regions(&self) -> Vec<Option<u8>> {
        regions::boxes(self.side(), usual_rows(self.side()))
    }

    /// Replaces its clues.
    ///
    /// # Errors
    ///
    /// If they are for another size.
    pub fn set_givens(&mut self, givens: Values) -> Result<(), BoardError> {
        self.check_size(givens.cells.len()).map(|()| self.givens = givens)
    }

    /// Replaces a player's entries.
    ///
    /// # Errors
    ///
    /// If they are for another size.
    pub fn set_entries(&mut self, entries: Values) -> Result<(), BoardError> {
        self.check_size(entries.cells.len()).map(|()| self.entries = entries)
    }

    /// Replaces its regions. A cell may be in none.
    ///
    /// # Errors
    ///
    /// If they are for another size, or one has more cells than there are values.
    pub fn set_regions(&mut self, regions: Vec<Option<u8>>) -> Result<(), BoardError> {
        self.check_size(regions.len())?;
        let side = self.side();
        if let Some(crowded) = regions::groups(&regions, side).find(|it| it.cells.len() > side) {
            return Err(BoardError::Crowded(Square::at(crowded.cells[0], side)));
        }
        self.regions = regions;
        Ok(())
    }

    /// Limits a cell to some values.
    ///
    /// # Errors
    ///
    /// If the board lacks the cell, or one of the values.
    pub fn allow_only(&mut self, square: Square, values: &[u8]) -> Result<(), BoardError> {
        let side = self.side();
        self.check_square(square)?;
        if let Some(&value) = values.iter().find(|&&it| !(1..=side).contains(&it.into())) {
            return Err(BoardError::Value(value));
        }
        self.allowed[square.index(side)] = values.iter().fold(0, |mask, &it| mask | bit(it));
        Ok(())
    }

    /// Adds a rule. One that it has already, or that has no cells, changes nothing.
    ///
    /// # Errors
    ///
    /// If the rule does not fit the board.
    pub fn add_rule(&mut self, mut rule: Rule) -> Result<(), BoardError> {
        if let Some(cells) = rule.cells_mut() {
            cells.sort();
            cells.iter().try_for_each(|&square| self.check_square(square))?;
            match (cells.first(), cells.windows(2).find(|pair| pair[0] == pair[1])) {
                (None, _) => return Ok(()),
                (_, Some(pair)) => return Err(BoardError::Twice(pair[0])),
                (Some(&it), _) if cells.len() > self.side() => return Err(BoardError::Crowded(it)),
                _ => {}
            }
        }
        match (&rule, self.rules.binary_search(&rule)) {
            (Rule::Cage(cells, sum), _) if *sum > Some(LARGEST_SUM) => {
                Err(BoardError::Sum(cells[0]))
            }
            (_, Ok(_)) => Ok(()),
            _ if self.rules.len() == MOST_RULES => Err(BoardError::TooManyRules),
            (_, Err(at)) => {
                self.rules.insert(at, rule);
                Ok(())
            }
        }
    }

    fn check_size(&self, cells: usize) -> Result<(), BoardError> {
        let own = self.regions.len();
        if cells == own { Ok(()) } else { Err(BoardError::Size(own, cells)) }
    }

    fn check_square(&self, square: Square) -> Result<(), BoardError> {
        let is_inside = square.row.max(square.column) < self.side();
        if is_inside { Ok(()) } else { Err(BoardError::Outside(square)) }
    }

    /// The rows, the columns, the regions, and then the groups of the other rules.
    pub(super) fn groups(&self) -> Vec<Group> {
        let side = self.side();
        let mut groups = Vec::from_iter(lines::rows(side).chain(lines::columns(side)));
        groups.extend(regions::groups(&self.regions, side));
        groups.extend(self.rules.iter().flat_map(|rule| rule.groups(side)));
        groups
    }

    pub(super) fn allowed_masks(&self) -> &[u32] {
        &self.allowed
    }
}

/// A board with these clues, and the usual boxes for its side: 2 × 3 for 6, and mere rows for 7.
impl From<Values> for Board {
    fn from(givens: Values) -> Board {
        let side = givens.side();
        Board {
            givens,
            regions: regions::boxes(side, usual_rows(side)),
            rules: Vec::new(),
            allowed: vec![all_values(side); side * side],
            entries: Values::blank(side),
            words: Words::default(),
        }
    }
}
