//! Why a player's mistake is one.

use std::fmt;

use super::Technique::{HiddenSingle, LastCell, NakedSingle};
use super::chains::forcing;
use super::reliance::Reliance;
use super::{Candidate, Mistake, Position, Step, Variant};
use crate::{Budget, GaveUp, peers};

/// A proof that a [`Mistake`] is one. `Display` puts it in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refutation {
    /// What it refutes.
    pub mistake: Mistake,
    /// The game with all its mistakes taken back.
    pub start: Position,
    /// The steps from there. There are none if the digit repeats one in its row, column or box.
    pub steps: Vec<Step>,
}

impl Refutation {
    /// The first of these that there is: a single, a contradiction, or the teacher's steps.
    pub(crate) fn of(
        mistake: Mistake,
        start: Position,
        budget: &mut Budget,
    ) -> Result<Refutation, GaveUp> {
        let steps = steps_against(mistake, &start, budget)?;
        Ok(Refutation { mistake, start, steps })
    }
}

fn steps_against(
    mistake: Mistake,
    start: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, GaveUp> {
    let (Mistake::WrongEntry(mark) | Mistake::MissingMark(mark)) = mistake;
    // A wrong digit's mark goes when it is struck, and a right digit's when it is placed.
    let is_settled = |position: &Position| !position.board.marks(mark.cell).contains(mark.digit);
    if is_settled(start) {
        return Ok(Vec::new());
    }
    for technique in [LastCell, HiddenSingle, NakedSingle] {
        for step in start.steps_of(technique, budget)? {
            let mut after = start.clone();
            after.board.apply(&step.effect);
            if is_settled(&after) {
                return Ok(vec![step]);
            }
        }
    }
    let is_entry = matches!(mistake, Mistake::WrongEntry(_));
    if let Some(step) = forcing::contradiction(&start.board, mark, is_entry, budget)? {
        return Ok(vec![step]);
    }
    let path = start.teach_until(budget, is_settled)?;
    start.needed_for(Reliance::on(mark), &path, budget)
}

impl fmt::Display for Refutation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Mistake::WrongEntry(mark) | Mistake::MissingMark(mark)) = self.mistake;
        let Candidate { cell, digit } = mark;
        match &self.steps[..] {
            [] => match peers(cell).find(|&peer| self.start.grid()[peer] == Some(digit)) {
                Some(peer) => write!(f, "{cell} sees the {digit} in {peer}."),
                None => write!(f, "The puzzle does not allow {digit} in {cell}."),
            },
            // Following one's own mistake is no hard technique, so it gets no name or rating.
            [only] if only.variant == Some(Variant::Contradiction) => write!(f, "{only}"),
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
