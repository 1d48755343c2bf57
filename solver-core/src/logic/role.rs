//! Which candidates a picture of a step highlights.

use std::collections::BTreeMap;

use super::reasons::Reasoning;
use super::{Candidate, Effect, Step, Technique};
use crate::{Square, ValueSet};

/// The part that a candidate plays in a step. Use it to decide how to highlight the candidate in a
/// picture of the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The candidate is part of the pattern, or is true in a chain.
    Pattern,
    /// The candidate supports the pattern, or is false in a chain.
    Support,
    /// The step places the candidate.
    Placed,
    /// The step removes the candidate.
    Removed,
}

impl Step {
    /// Whether the step's pattern is the whole cells of a sum or a clue, and not some candidates.
    pub(crate) fn is_about_cells(&self) -> bool {
        match &self.clue {
            Some(clue) => clue.reasoning != Reasoning::Locked,
            None => self.sum.is_some() && self.technique != Technique::LockedCandidates,
        }
    }

    /// The cells of the line, dot or other clue that the step uses.
    pub(crate) fn clue_cells(&self) -> &[Square] {
        self.clue.as_ref().map_or(&[], |clue| &clue.cells)
    }

    /// Returns the role of each candidate that plays a part in this step.
    ///
    /// A candidate that plays several parts gets only one role. `Placed` and `Removed` take
    /// priority over the other roles, and a candidate in the step's `pattern` is not given the role
    /// `Support`.
    pub fn roles(&self) -> BTreeMap<Candidate, Role> {
        let mut roles = BTreeMap::new();
        // A sum or a clue also cites its filled cells, which show no candidates.
        let cites_cells = self.sum.is_some() || self.clue.is_some();
        let is_known = |mark: &Candidate| {
            cites_cells && self.support.marks.contains(&(mark.cell, ValueSet::only(mark.digit)))
        };
        let support = self.support.candidates().filter(|mark| !is_known(mark));
        roles.extend(support.map(|mark| (mark, Role::Support)));
        for link in self.links.iter().filter(|_| self.parts.is_empty()) {
            roles.extend(link.from.candidates().map(|mark| (mark, Role::Support)));
            roles.extend(link.to.candidates().map(|mark| (mark, Role::Pattern)));
        }
        for inference in self.chains.iter().flatten() {
            let role = if inference.is_true { Role::Pattern } else { Role::Support };
            roles.entry(inference.candidate).or_insert(role);
        }
        // The pattern of a sum has every candidate of its cells. The support has those that matter.
        let pattern = self.pattern.candidates().filter(|_| !self.is_about_cells());
        roles.extend(pattern.map(|mark| (mark, Role::Pattern)));
        match &self.effect {
            Effect::Place(mark) => roles.extend([(*mark, Role::Placed)]),
            Effect::Remove(marks) => roles.extend(marks.iter().map(|&mark| (mark, Role::Removed))),
        }
        roles
    }
}
