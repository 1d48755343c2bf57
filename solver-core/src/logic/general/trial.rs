//! Trying a candidate, and following singles and cage sums to a contradiction.

use super::solver::Solver;
use crate::boards::{bit, values_in};
use crate::logic::{DeadEnd, Effect, Level, Step, Technique, Trial};
use crate::{Budget, GaveUp, ValueSet};

/// The search for the shortest trial stops once it has at least this many trials to compare.
const TRIALS_COMPARED: usize = 8;

impl Solver<'_> {
    /// Finds a short trial. Cells with fewer candidates are tried first, and cells with more
    /// candidates are tried only if that finds no trial.
    pub(super) fn shortest_trial(&self, budget: &mut Budget) -> Result<Option<Step>, GaveUp> {
        let count = |cell: &usize| self.board.marks[*cell].count_ones();
        let mut cells = self.board.open(&(0..self.board.marks.len()).collect::<Vec<_>>());
        cells.sort_by_key(count);
        for cells in cells.chunk_by(|a, b| count(a) == count(b)) {
            let mut trials = Vec::new();
            for &cell in cells {
                for value in values_in(self.board.marks[cell]) {
                    trials.extend(self.trial(cell, value, budget)?);
                }
                if trials.len() >= TRIALS_COMPARED {
                    break;
                }
            }
            let length = |step: &Step| {
                step.trial.as_ref().map(|trial| (trial.placements.len(), trial.cage_sums))
            };
            if let Some(shortest) = trials.into_iter().min_by_key(length) {
                return Ok(Some(shortest));
            }
        }
        Ok(None)
    }

    /// The step that removes `value` from `cell`, if placing it there leads to a dead end.
    pub(super) fn trial(
        &self,
        cell: usize,
        value: u8,
        budget: &mut Budget,
    ) -> Result<Option<Step>, GaveUp> {
        let (mut copy, tried) = (self.clone(), self.board.candidate(cell, value));
        copy.board.apply(self.model, &Effect::Place(tried));
        let (mut placements, mut cage_sums) = (Vec::new(), 0);
        let dead_end = loop {
            if let Some(dead_end) = copy.dead_end() {
                break dead_end;
            }
            let Some(step) = copy.next_pattern(Level::Easy, budget)? else { return Ok(None) };
            copy.board.apply(self.model, &step.effect);
            cage_sums += usize::from(step.technique == Technique::CageSum);
            if let Effect::Place(placed) = step.effect {
                placements.push(placed);
            }
        };
        let pattern = self.board.group(&[cell], bit(value), None);
        let step = self.board.step(Technique::Trial, pattern, Effect::Remove(vec![tried]));
        Ok(Some(Step { trial: Some(Box::new(Trial { placements, cage_sums, dead_end })), ..step }))
    }

    fn dead_end(&self) -> Option<DeadEnd> {
        let (marks, values) = (&self.board.marks, &self.board.values);
        if let Some(cell) = marks.iter().position(|&marks| marks == 0) {
            return Some(DeadEnd::NoCandidate(self.board.square(cell)));
        }
        let all = ValueSet::all(self.model.side).bits();
        let no_place = self.model.houses().find_map(|house| {
            let lacking = house.cells.iter().fold(all, |left, &cell| left & !marks[cell]);
            values_in(lacking).next().map(|value| DeadEnd::NoPlace(house.area, value))
        });
        no_place.or_else(|| {
            let value =
                |&cell: &usize| Some(u32::from(values.at(cell))).filter(|&value| value != 0);
            let total = |cells: &[usize]| cells.iter().map(value).sum::<Option<u32>>();
            let mut cages = self.model.groups.iter().filter(|group| group.sum.is_some());
            let wrong =
                cages.find(|cage| total(&cage.cells).is_some_and(|sum| Some(sum) != cage.sum));
            wrong.map(|cage| DeadEnd::WrongSum(cage.area))
        })
    }
}
