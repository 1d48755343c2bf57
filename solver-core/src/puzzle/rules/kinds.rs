//! The kinds of clue that are drawn on a board or around it, and the words for each.

use super::*;
use crate::puzzle::margin::Direction;

/// The rule of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Line {
    /// Each value is greater than the one before it.
    Thermometer,
    /// No value is less than the one before it.
    SlowThermometer,
    /// The two ends have the same sum as the cells between them.
    DoubleArrow,
    /// Each value between the ends is greater than one end, and less than the other.
    Between,
    /// The line reads the same in both directions.
    Palindrome,
    /// The values are consecutive, in any order.
    Renban,
    /// Any two values on the line differ by at least 2.
    Nabner,
    /// Neighbours on the line differ by at least this much.
    Whispers(u8),
    /// The line has the same sum in each region that it passes through.
    RegionSum,
    /// Any three cells in a row hold a low, a middle and a high value.
    Entropic,
    /// Any three cells in a row have different remainders after a division by 3.
    Modular,
    /// All pairs of cells that are equally far from the middle have the same sum. If the line has a
    /// middle cell, that cell holds the sum.
    Zipper,
}

impl Line {
    /// Returns the usual whispers for a board with `side` rows, whose neighbours differ by at least
    /// half of `side`.
    pub fn usual_whispers(side: usize) -> Line {
        Line::Whispers(side.div_ceil(2) as u8)
    }
}

/// A mark on the edge between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Dot {
    /// A white dot: the values differ by exactly this much, which is usually 1.
    Difference(u8),
    /// A black dot: one value is this many times the other, which is usually 2.
    Ratio(u8),
    /// The values add up to 10.
    X,
    /// The values add up to 5.
    V,
}

/// A rule for every edge that has no mark. A dot of either colour frees its edge from the first
/// two of these rules, and an X or a V frees it from the third.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Negative {
    /// The values do not differ by 1.
    Consecutive,
    /// The values are not in the ratio of any black dot on the board, or of 2 if there is none.
    Ratio,
    /// The values add up to neither 5 nor 10.
    Xv,
}

/// A mark in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum CellMark {
    /// The value is odd.
    Odd,
    /// The value is even.
    Even,
    /// The value is less than each neighbour that does not have this mark.
    Minimum,
    /// The value is greater than each neighbour that does not have this mark.
    Maximum,
    /// The value is the row in which this column has the number of this row.
    RowIndexer,
    /// The value is the column in which this row has the number of this column.
    ColumnIndexer,
    /// The value is the place at which this region has the number of this place.
    BoxIndexer,
}

/// The meaning of a number outside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Outside {
    /// The sum of the diagonal in this direction.
    LittleKiller(Direction),
    /// The sum of the values between the 1 and the greatest value.
    Sandwich,
    /// The sum of the nearest x values, where x is the nearest value.
    XSum,
    /// How many values are greater than all those that are nearer.
    Skyscraper,
}

impl Outside {
    /// Returns the direction of a little killer. The other clues look along a row or a column.
    pub fn direction(self) -> Option<Direction> {
        if let Outside::LittleKiller(direction) = self { Some(direction) } else { None }
    }
}

/// What a line, a dot or another clue means, apart from where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)] // Each variant is explained at the variant of `Rule` with the same name.
pub enum ClueKind {
    Line(Line),
    Arrow,
    Dot(Dot),
    Negative(Negative),
    Cell(CellMark),
    Quadruple,
    Clone,
    Outside(Outside),
}

/// The words for a kind of clue.
pub struct About {
    /// Its name in a statement, such as `little-killer`.
    pub name: &'static str,
    /// Its name in the JSON of f-puzzles.
    pub key: &'static str,
    /// What a sentence calls one such clue.
    pub noun: &'static str,
    /// Its rule, for a player.
    pub rule: &'static str,
}

impl ClueKind {
    /// One clue of each name that lists its cells. A reader replaces any number in it.
    pub(crate) fn listed() -> impl Iterator<Item = ClueKind> {
        use {CellMark::*, Line::*, Outside::*};
        let lines = [Thermometer, SlowThermometer, DoubleArrow, Between, Palindrome, Renban];
        let more_lines = [Nabner, Whispers(0), RegionSum, Entropic, Modular, Zipper];
        let cells = [Odd, Even, Minimum, Maximum, RowIndexer, ColumnIndexer, BoxIndexer];
        let outside = [LittleKiller(Direction::DownRight), Sandwich, XSum, Skyscraper];
        (lines.into_iter().chain(more_lines).map(ClueKind::Line))
            .chain([Dot::Difference(1), Dot::Ratio(2), Dot::X].map(ClueKind::Dot))
            .chain(cells.map(ClueKind::Cell))
            .chain([ClueKind::Arrow, ClueKind::Quadruple, ClueKind::Clone])
            .chain(outside.map(ClueKind::Outside))
    }

    pub(crate) fn about(self) -> &'static About {
        match self {
            ClueKind::Line(Line::Thermometer) => &thermometer::USUAL,
            ClueKind::Line(Line::SlowThermometer) => &thermometer::SLOW,
            ClueKind::Line(Line::DoubleArrow) => &double_arrow::ABOUT,
            ClueKind::Line(Line::Between) => &between::ABOUT,
            ClueKind::Line(Line::Palindrome) => &palindrome::ABOUT,
            ClueKind::Line(Line::Renban) => &renban::ABOUT,
            ClueKind::Line(Line::Nabner) => &nabner::ABOUT,
            ClueKind::Line(Line::Whispers(_)) => &whispers::ABOUT,
            ClueKind::Line(Line::RegionSum) => &region_sum::ABOUT,
            ClueKind::Line(Line::Entropic) => &bands::ENTROPIC,
            ClueKind::Line(Line::Modular) => &bands::MODULAR,
            ClueKind::Line(Line::Zipper) => &zipper::ABOUT,
            ClueKind::Arrow => &arrow::ABOUT,
            ClueKind::Dot(Dot::Difference(_)) => &kropki::WHITE,
            ClueKind::Dot(Dot::Ratio(_)) => &kropki::BLACK,
            ClueKind::Dot(Dot::X) => &xv::X,
            ClueKind::Dot(Dot::V) => &xv::V,
            ClueKind::Negative(Negative::Consecutive) => &kropki::NO_WHITE,
            ClueKind::Negative(Negative::Ratio) => &kropki::NO_BLACK,
            ClueKind::Negative(Negative::Xv) => &xv::NEITHER,
            ClueKind::Cell(CellMark::Odd) => &parity::ODD,
            ClueKind::Cell(CellMark::Even) => &parity::EVEN,
            ClueKind::Cell(CellMark::Minimum) => &extremes::MINIMUM,
            ClueKind::Cell(CellMark::Maximum) => &extremes::MAXIMUM,
            ClueKind::Cell(CellMark::RowIndexer) => &indexer::ROW,
            ClueKind::Cell(CellMark::ColumnIndexer) => &indexer::COLUMN,
            ClueKind::Cell(CellMark::BoxIndexer) => &indexer::BOX,
            ClueKind::Quadruple => &quadruple::ABOUT,
            ClueKind::Clone => &clone::ABOUT,
            ClueKind::Outside(Outside::LittleKiller(_)) => &little_killer::ABOUT,
            ClueKind::Outside(Outside::Sandwich) => &sandwich::ABOUT,
            ClueKind::Outside(Outside::XSum) => &x_sum::ABOUT,
            ClueKind::Outside(Outside::Skyscraper) => &skyscraper::ABOUT,
        }
    }

    /// Returns a sentence that explains this kind of clue to a player.
    pub fn in_words(self) -> String {
        match self {
            ClueKind::Line(Line::Whispers(least)) => whispers::in_words(least),
            _ => self.about().rule.into(),
        }
    }
}
