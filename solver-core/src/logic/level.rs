//! The six levels of difficulty.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Rating;

/// A puzzle's difficulty in one word.
///
/// The numbers below are [`Rating`]s, which only classic puzzles have. `Beginner` and `Easy`
/// together correspond to `Difficulty::Easy` in the lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Hidden singles in boxes are enough to solve the puzzle. The rating is at most 1.2.
    Beginner,
    /// Naked and hidden singles are enough to solve the puzzle.
    Easy,
    /// Singles are not enough, and the rating is at most 3.4.
    Medium,
    /// The puzzle needs harder patterns, but no chains. The rating is at most 6.2.
    Hard,
    /// The rating is from 6.5 to 7.5.
    Expert,
    /// The rating is above 7.5, or the techniques cannot finish the puzzle.
    Extreme,
}

impl Level {
    /// Returns all the levels, easiest first.
    pub fn all() -> impl Iterator<Item = Level> + Clone {
        Level::ALL.into_iter()
    }

    const ALL: [Level; 6] =
        [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];

    /// Returns the level's name, such as `expert`.
    pub fn name(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "expert", "extreme"][self as usize]
    }

    /// Returns the range of ratings that a puzzle of this level can have.
    ///
    /// The ranges of `Easy` and `Medium` overlap, because Sudoku Explainer rates some small
    /// patterns lower than a naked single.
    pub fn ratings(self) -> RangeInclusive<Rating> {
        let bounds =
            [(0, 12), (15, 23), (17, 34), (36, 62), (65, 75), (76, Rating::BEYOND.tenths())];
        let (lowest, highest) = bounds[self as usize];
        Rating::from_tenths(lowest)..=Rating::from_tenths(highest)
    }

    /// The level of a rating. `singles_suffice` is called only for a rating that is in both easy
    /// and medium.
    pub(super) fn of(rating: Rating, singles_suffice: impl FnOnce() -> bool) -> Level {
        let mut levels = Level::ALL.into_iter().filter(|level| level.ratings().contains(&rating));
        match (levels.next(), levels.next()) {
            (Some(_), Some(harder)) if !singles_suffice() => harder,
            (level, _) => level.unwrap_or(Level::Extreme),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        let found = Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text));
        found.ok_or(ParseLevelError)
    }
}

/// The error from parsing text that is not the name of a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are {}", Level::ALL.map(Level::name).join(", "))]
pub struct ParseLevelError;
