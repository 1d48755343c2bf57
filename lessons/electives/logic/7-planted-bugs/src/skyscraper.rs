//! What a finder of Skyscrapers returns, and a short way to make a sheet for it to search.

use std::fmt;

use crate::{Cell, Digit, DigitSet, Grid, Sheet};

/// Two parallel lines, the towers, on each of which a digit has exactly two places. One place of
/// each tower is its foot, and the other is its top.
///
/// It prints its cells in the order in which it stores them, as in
/// `1 with feet r4c1 r4c6 and tops r7c6 r9c1: remove r9c4`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Skyscraper {
    /// The digit that the pattern is about.
    pub digit: Digit,
    /// The two places that are on the same crossing line, in either order.
    pub feet: [Cell; 2],
    /// The two places that are on different crossing lines, in either order.
    pub tops: [Cell; 2],
    /// Every peer of both tops that has the digit in pencil, once each, in any order.
    pub removals: Vec<Cell>,
}

impl fmt::Display for Skyscraper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} with feet {} {}", self.digit, self.feet[0], self.feet[1])?;
        write!(f, " and tops {} {}: remove", self.tops[0], self.tops[1])?;
        for cell in &self.removals {
            write!(f, " {cell}")?;
        }
        Ok(())
    }
}

/// A sheet with no ink, on which only the named `cells` have a mark, and that mark is `digit`.
/// For example, `sheet_with_marks(7, "r1c1 r1c5")` has two marks in all.
///
/// # Panics
///
/// If `digit` is not from 1 to 9, or a word of `cells` is not the name of a cell.
pub fn sheet_with_marks(digit: u8, cells: &str) -> Sheet {
    let digit = Digit::new(digit).expect("the digit must be from 1 to 9");
    let mut sheet = Sheet::new(&Grid::EMPTY);
    for cell in Cell::all() {
        sheet.pencil[cell] = DigitSet::EMPTY;
    }
    for name in cells.split_whitespace() {
        let Ok(cell) = name.parse::<Cell>() else { panic!("`{name}` is not the name of a cell") };
        sheet.pencil[cell] = DigitSet::only(digit);
    }
    sheet
}
