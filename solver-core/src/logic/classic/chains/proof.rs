//! A forcing chain that has been found, with its rank and its conversion to a step.

use std::rc::Rc;

use super::links::{Constraint, Links};
use super::marks::{Mark, Marks};
use super::trail::{Cause, Trail};
use super::{ChainKind, effect};
use crate::logic::{Candidate, Effect, Group, Step, Variant};
use crate::{Unit, ValueSet};

/// A proof that a candidate is true, or that it is false.
pub struct Proof {
    pub kind: ChainKind,
    pub rank: Rank,
    pub form: Form,
    /// Each trail, with the node in it that is proved. A contradiction lists the same trail twice.
    pub branches: Vec<(Rc<Trail>, usize)>,
    /// The mark that the proof is about, and whether the mark is true.
    pub conclusion: (Mark, bool),
}

/// The order of preference among proofs, in which the lowest is best. Proofs are compared by
/// complexity, and then by form.
pub type Rank = (usize, u8);

#[derive(Clone, Copy)]
pub enum Form {
    Double,
    Cell,
    Unit(Unit),
    Contradiction,
}

impl Form {
    pub fn order(self) -> u8 {
        match self {
            Form::Double => 0,
            Form::Cell => 1,
            Form::Unit(_) => 2,
            Form::Contradiction => 3,
        }
    }
}

impl Proof {
    pub fn complexity(&self) -> usize {
        self.rank.0
    }

    pub fn effect(&self) -> Effect {
        effect(self.conclusion.0, self.conclusion.1)
    }

    /// Each chain of the proof, as a trail and the nodes in which the chain ends.
    fn chains(&self) -> impl DoubleEndedIterator<Item = (&Trail, [usize; 2])> {
        let per_chain = if let Form::Contradiction = self.form { 2 } else { 1 };
        let chains = self.branches.chunks(per_chain);
        chains.map(move |branches| (&*branches[0].0, [branches[0].1, branches[per_chain - 1].1]))
    }

    /// The marks that must be absent for the proof to be valid. It also calls `visit` with each
    /// inference, from the last to the first.
    pub fn needs_absent(&self, mut visit: impl FnMut((Mark, bool))) -> Marks {
        let (links, assumed) = (Links::get(), self.branches[0].0.nodes[0].mark.candidate());
        let mut needs = match self.form {
            Form::Cell => links.members(Constraint::of_cell(assumed.cell)),
            Form::Unit(unit) => links.members(Constraint::of_unit(unit, assumed.digit)),
            Form::Double | Form::Contradiction => Marks::EMPTY,
        };
        for (trail, goals) in self.chains().rev() {
            trail.each_in_proof(&goals, |number| {
                let node = trail.nodes[number];
                visit((node.mark, node.is_true()));
                if let Cause::StrongLink(link) = node.cause {
                    needs |= links.members(trail.strong[usize::from(link)].through);
                } else if let Some(inner) = trail.inner(number) {
                    needs |= inner.needs_absent;
                }
            });
        }
        needs
    }

    pub fn into_step(self) -> Step {
        let mut pattern = Group::default();
        for (trail, _) in &self.branches {
            let assumed = Candidate::from(trail.nodes[0].mark.candidate());
            match pattern.marks.last_mut() {
                Some((cell, digits)) if *cell == assumed.cell => {
                    *digits = digits.with(assumed.digit)
                }
                _ => pattern.marks.push((assumed.cell, ValueSet::only(assumed.digit))),
            }
        }
        let chains = self.chains().map(|(trail, goals)| trail.chain(&goals)).collect();
        let variant = match self.form {
            Form::Double => Variant::Double,
            Form::Cell => Variant::Cell,
            Form::Unit(unit) => {
                pattern.units.push(unit.into());
                Variant::Unit
            }
            Form::Contradiction => Variant::Contradiction,
        };
        let step =
            Step::new(self.kind.technique(), pattern, self.effect()).with_variant(variant, 0);
        Step { rating: Some(self.kind.rating(self.rank.0)), chains, ..step }
    }
}

/// The size of a proof: the inferences of every branch, plus those of each distinct nested chain,
/// counted once.
pub fn complexity(branches: &[(&Rc<Trail>, usize)]) -> usize {
    let (mut total, mut counted) = (0, Vec::new());
    for &(trail, goal) in branches {
        trail.each_in_proof(&[goal], |number| {
            total += 1;
            if let Some(inner) = trail.inner(number).filter(|inner| inner.complexity > 0)
                && !counted.contains(&inner.fingerprint)
            {
                counted.push(inner.fingerprint);
                total += inner.complexity;
            }
        });
    }
    total
}
