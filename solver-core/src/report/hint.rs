//! What to tell a player who asks for help, and how much of it.

use std::fmt;

use crate::logic::{Candidate, Mistake, Position, Step};
use crate::names::named_choice;
use crate::{Budget, GaveUp};

/// Help for a player. `Display` tells all of it, and [`with_detail`](Hint::with_detail) less.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// A step that can be taken now.
    Step(Step),
    /// Something to put right before going on.
    Mistake(Mistake),
    /// Every cell is filled, and rightly. It is shown as `solved`.
    Solved,
    /// No technique applies. It is shown as `none`.
    NoStep,
    /// A right candidate that the player removed. Unlike a [`Mistake`], it is shown with its digit.
    Correction(Candidate),
}

/// How much of a step a hint gives away. The command calls these 1, 2 and 3, which parse too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Detail {
    /// Where to look.
    Where,
    /// Where to look, and for which technique.
    Technique,
    /// The whole step.
    #[default]
    Step,
}

named_choice!(Detail, "levels of detail", {
    Where => "where" | "1",
    Technique => "technique" | "2",
    Step => "step" | "3",
});

/// A [`Hint`] whose words and JSON give away no more than some [`Detail`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartialHint<'a> {
    pub(crate) hint: &'a Hint,
    pub(crate) detail: Detail,
}

impl Hint {
    /// The hint for a position that has no mistakes: the step that Sudoku Explainer takes next.
    ///
    /// # Errors
    ///
    /// [`GaveUp`] if the budget runs out.
    pub fn of(position: &Position, budget: &mut Budget) -> Result<Hint, GaveUp> {
        if position.is_solved() {
            return Ok(Hint::Solved);
        }
        Ok(position.next_step(budget)?.map_or(Hint::NoStep, Hint::Step))
    }

    /// The same from the teacher: the first of [`Position::teacher_steps`].
    ///
    /// # Errors
    ///
    /// [`GaveUp`] if the budget runs out.
    pub fn of_teacher(position: &Position, budget: &mut Budget) -> Result<Hint, GaveUp> {
        let none = if position.is_solved() { Hint::Solved } else { Hint::NoStep };
        Ok(position.teacher_steps(budget)?.into_iter().next().map_or(none, Hint::Step))
    }

    /// What the teacher says about a mistake: which digit it is.
    pub fn correcting(mistake: Mistake) -> Hint {
        match mistake {
            Mistake::MissingMark(mark) => Hint::Correction(mark),
            Mistake::WrongEntry(_) => Hint::Mistake(mistake),
        }
    }

    /// The mistake that it points out, if it does.
    pub fn mistake(&self) -> Option<Mistake> {
        match *self {
            Hint::Mistake(mistake) => Some(mistake),
            Hint::Correction(mark) => Some(Mistake::MissingMark(mark)),
            Hint::Step(_) | Hint::Solved | Hint::NoStep => None,
        }
    }

    /// The same hint, to be shown only in part.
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
            Hint::Mistake(mistake) => write!(f, "{mistake}"),
            Hint::Correction(Candidate { cell, digit }) if self.detail == Detail::Step => {
                write!(f, "The candidate {digit} was wrongly removed from {cell}.")
            }
            Hint::Correction(mark) => write!(f, "{}", Mistake::MissingMark(*mark)),
            Hint::Solved => f.write_str("solved"),
            Hint::NoStep => f.write_str("none"),
        }
    }
}
