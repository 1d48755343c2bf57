//! Hints for a player, and how much of a hint to reveal.

use std::fmt;

use crate::logic::{Candidate, Mistake, Order, Position, Step};
use crate::names::named_choice;
use crate::{Alphabet, Budget, GaveUp};

/// A hint for a player: the next step to take, or a mistake to fix.
///
/// `Display` shows the whole hint. Use [`with_detail`](Hint::with_detail) to reveal only part of
/// it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant)] // Nearly every hint is a step.
pub enum Hint {
    /// A step that can be taken now.
    Step(Step),
    /// A mistake that the player must fix before going on. The alphabet is used to write values in
    /// the hint's text. If the mistake is a wrongly removed pencil mark, only [`Detail::Step`]
    /// reveals its digit.
    Mistake(Mistake, Alphabet),
    /// Every cell holds the right value. This hint is displayed as `solved`.
    Solved,
    /// No technique applies. This hint is displayed as `none`.
    NoStep,
}

/// How much of a step a hint reveals. The three levels also parse from `1`, `2` and `3`, which is
/// what the command calls them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Detail {
    /// The hint says only where to look.
    Where,
    /// The hint says where to look, and which technique to use.
    Technique,
    /// The hint gives the whole step.
    #[default]
    Step,
}

named_choice!(Detail, "levels of detail", {
    Where => "where" | "1",
    Technique => "technique" | "2",
    Step => "step" | "3",
});

/// A [`Hint`] that reveals only as much as a chosen [`Detail`], both in its text and in its JSON.
/// [`Hint::with_detail`] creates one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartialHint<'a> {
    pub(crate) hint: &'a Hint,
    pub(crate) detail: Detail,
}

impl Hint {
    /// Returns the hint for a position that has no mistakes. The hint is the step that comes next
    /// in `order`.
    ///
    /// # Errors
    ///
    /// Returns [`GaveUp`] if the search budget runs out.
    pub fn of(position: &Position, order: Order, budget: &mut Budget) -> Result<Hint, GaveUp> {
        if position.is_solved() {
            return Ok(Hint::Solved);
        }
        Ok(position.next_step(order, budget)?.map_or(Hint::NoStep, Hint::Step))
    }

    /// Returns the mistake that the hint points out, or `None` for any other kind of hint.
    pub fn mistake(&self) -> Option<Mistake> {
        match *self {
            Hint::Mistake(mistake, _) => Some(mistake),
            Hint::Step(_) | Hint::Solved | Hint::NoStep => None,
        }
    }

    /// Returns a view of the hint that reveals only as much as `detail`.
    pub fn with_detail(&self, detail: Detail) -> PartialHint<'_> {
        PartialHint { hint: self, detail }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.with_detail(Detail::Step).fmt(f)
    }
}

impl fmt::Display for PartialHint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.hint {
            Hint::Step(step) => match self.detail {
                Detail::Where => f.write_str(&step.where_to_look()),
                Detail::Technique => write!(f, "{}: {}", step.heading(), step.where_to_look()),
                Detail::Step => write!(f, "{}: {step}", step.heading()),
            },
            Hint::Mistake(Mistake::MissingMark(Candidate { cell, digit }), alphabet)
                if self.detail == Detail::Step =>
            {
                write!(
                    f,
                    "The candidate {} was wrongly removed from {cell}.",
                    alphabet.symbol(*digit)
                )
            }
            Hint::Mistake(mistake, alphabet) => f.write_str(&mistake.in_words(*alphabet)),
            Hint::Solved => f.write_str("solved"),
            Hint::NoStep => f.write_str("none"),
        }
    }
}
