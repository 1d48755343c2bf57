//! A puzzle's difficulty, summed up from the steps that solve it.

use std::fmt;

use super::{Effect, Level, Rating, Step, Technique};

/// A summary of how hard a classic puzzle is. It is displayed as its rating, its level and its
/// hardest technique, such as `7.2 expert forcing-chain`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Grade {
    /// The rating of the hardest step. Sudoku Explainer calls this ER.
    pub rating: Rating,
    /// The highest rating among the steps up to and including the first one that places a digit.
    /// Sudoku Explainer calls this EP.
    pub to_first_digit: Rating,
    /// The rating of the first step. Sudoku Explainer calls this ED.
    pub first_step: Rating,
    /// The difficulty in one word.
    pub level: Level,
    /// The technique of the hardest step. If several steps have the highest rating, the first one
    /// counts. This is `None` for a full grid, and for a puzzle that the techniques cannot finish.
    pub hardest: Option<Technique>,
    counts: [u16; Technique::ALL.len()],
    has_placed: bool,
}

impl Grade {
    pub(super) const BLANK: Grade = Grade {
        rating: Rating::from_tenths(0),
        to_first_digit: Rating::from_tenths(0),
        first_step: Rating::from_tenths(0),
        level: Level::Beginner,
        hardest: None,
        counts: [0; Technique::ALL.len()],
        has_placed: false,
    };

    pub(super) fn record(&mut self, step: &Step) {
        self.counts[step.technique as usize] += 1;
        self.raise(step.rating.unwrap_or_default(), Some(step.technique));
        self.has_placed |= matches!(step.effect, Effect::Place(_));
    }

    pub(super) fn raise(&mut self, rating: Rating, technique: Option<Technique>) {
        if self.hardest.is_none() {
            self.first_step = rating;
        }
        if rating > self.rating {
            (self.rating, self.hardest) = (rating, technique);
        }
        if !self.has_placed {
            self.to_first_digit = self.rating;
        }
    }

    /// Returns the number of steps that use `technique`.
    pub fn count(&self, technique: Technique) -> usize {
        self.counts[technique as usize].into()
    }

    /// Returns each technique that is used, with its number of steps, in the order of
    /// [`Technique::all`].
    pub fn techniques(&self) -> impl Iterator<Item = (Technique, usize)> {
        let all = Technique::all().map(|technique| (technique, self.count(technique)));
        all.filter(|&(_, count)| count > 0)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hardest = self.hardest.map_or("none", Technique::name);
        f.pad(&format!("{} {} {hardest}", self.rating, self.level))
    }
}
