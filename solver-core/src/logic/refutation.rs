//! Explaining why a player's mistake is wrong.

use std::fmt;

use super::{Candidate, Mistake, Position, Step, Variant};
use crate::{Budget, GaveUp, Square};

/// A proof that a [`Mistake`] is wrong. Its `Display` implementation explains the proof in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refutation {
    /// The mistake that is proved wrong.
    pub mistake: Mistake,
    /// The position from which the proof starts. It is the player's game with all its mistakes
    /// undone.
    pub start: Position,
    /// The steps of the proof. The list is empty if no step is needed, for example because the cell
    /// already sees the same digit in another cell.
    pub steps: Vec<Step>,
}

impl Refutation {
    pub(crate) fn of(
        mistake: Mistake,
        start: Position,
        budget: &mut Budget,
    ) -> Result<Refutation, GaveUp> {
        let steps = start.steps_against(mistake, budget)?;
        Ok(Refutation { mistake, start, steps })
    }

    /// The first cell that holds the mistake's digit, and shares a group with the mistake's cell.
    fn clashing_cell(&self) -> Option<Square> {
        let (Candidate { cell, digit }, filled) = (self.mistake.candidate(), self.start.filled());
        self.start.puzzle().peers(cell).into_iter().find(|&peer| filled.get(peer) == Some(digit))
    }
}

impl fmt::Display for Refutation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Candidate { cell, digit } = self.mistake.candidate();
        let digit = self.start.solution().alphabet().symbol(digit);
        match &self.steps[..] {
            [] => match self.clashing_cell() {
                Some(peer) => write!(f, "{cell} sees the {digit} in {peer}."),
                None => write!(f, "The puzzle does not allow {digit} in {cell}."),
            },
            // Following your own mistake to a contradiction is not a hard technique, so the step is
            // shown without a name or a rating.
            [only] if only.variant == Some(Variant::Contradiction) || only.trial.is_some() => {
                write!(f, "{only}")
            }
            steps => {
                steps.iter().try_for_each(|step| writeln!(f, "{}: {step}", step.title()))?;
                match self.mistake {
                    Mistake::WrongEntry(_) => write!(f, "So {cell} cannot be {digit}."),
                    Mistake::MissingMark(_) => write!(f, "So {cell} must keep its {digit}."),
                }
            }
        }
    }
}
