//! Finding the easiest step.

use super::position::Position;
use super::step::{Effect, Step, Technique};
use super::{locked, sets, singles, sums};
use crate::boards::model::Model;
use crate::boards::values::{Values, all_values, values_in};
use crate::logic::Level;
use crate::{Budget, GaveUp};

/// Looking for a step costs one node for each so many cells of the board.
const CELLS_A_NODE: usize = 64;

/// A trial is the shortest of so many refutations, if there are more.
const REFUTATIONS: usize = 8;

#[derive(Clone)]
pub struct Solver<'a> {
    model: &'a Model,
    pub position: Position,
    /// For each cage, how many candidates it had when it last gave nothing.
    exhausted: Vec<u32>,
}

impl<'a> Solver<'a> {
    pub fn new(model: &'a Model, values: Values, allowed: &[u32]) -> Solver<'a> {
        let position = Position::new(model, values, allowed);
        Solver { model, position, exhausted: vec![u32::MAX; model.cages.len()] }
    }

    /// Takes steps up to `ceiling`, and hands each to `visit` until that returns `false`. The result
    /// is the level of the hardest, if they have solved the board.
    pub fn run(
        &mut self,
        ceiling: Level,
        budget: &mut Budget,
        visit: &mut dyn FnMut(Step) -> bool,
    ) -> Result<Option<Level>, GaveUp> {
        let mut hardest = Level::Beginner;
        while !self.position.is_solved() {
            let step = match self.next_pattern(ceiling, budget)? {
                None if ceiling >= Level::Expert => self.trial(budget)?,
                step => step,
            };
            let Some(step) = step else { return Ok(None) };
            self.position.apply(self.model, &step.effect);
            hardest = hardest.max(step.level);
            if !visit(step) {
                return Ok(None);
            }
        }
        Ok(Some(hardest))
    }

    fn next_pattern(
        &mut self,
        ceiling: Level,
        budget: &mut Budget,
    ) -> Result<Option<Step>, GaveUp> {
        budget.spend(self.position.marks.len().div_ceil(CELLS_A_NODE) as u64)?;
        Ok(Level::all().take_while(|&level| level <= ceiling).find_map(|it| self.pattern_at(it)))
    }

    fn pattern_at(&mut self, level: Level) -> Option<Step> {
        let (model, position) = (self.model, &self.position);
        let set = |size| {
            sets::naked(model, position, size).or_else(|| sets::hidden(model, position, size))
        };
        let step = match level {
            Level::Beginner => return singles::hidden(model, position, level),
            Level::Easy => {
                singles::hidden(model, position, level).or_else(|| singles::naked(position))
            }
            Level::Medium => locked::find(model, position).or_else(|| set(2)),
            Level::Hard => set(3).or_else(|| set(4)),
            Level::Expert | Level::Extreme => return None,
        };
        step.or_else(|| self.sum_at(level))
    }

    fn sum_at(&mut self, level: Level) -> Option<Step> {
        let position = &self.position;
        let blanks =
            |cells: &[usize]| cells.iter().filter(|&&it| position.open_marks(it) != 0).count();
        // A cage with few combinations is the one that a person would look at first.
        let mut cages = Vec::from_iter(self.model.cages.iter().zip(&mut self.exhausted));
        cages.retain(|(cage, _)| sums::how(cage.name, blanks(&cage.cells)).1 == level);
        cages.sort_by_key(|(cage, _)| (blanks(&cage.cells), cage.combinations.len()));
        for (cage, exhausted) in cages {
            let count = cage.cells.iter().map(|&cell| position.marks[cell].count_ones()).sum();
            if count != *exhausted {
                match sums::of_cage(cage, position) {
                    None => *exhausted = count,
                    step => return step,
                }
            }
        }
        let mut others = self.model.sums.iter();
        others.find_map(|sum| {
            let is_at_level =
                sums::how(sum.name, blanks(&sum.added) + blanks(&sum.taken)).1 == level;
            is_at_level.then(|| sums::of_bounds(sum, position)).flatten()
        })
    }

    /// Among the cells with the fewest candidates that have one, a short refutation.
    fn trial(&self, budget: &mut Budget) -> Result<Option<Step>, GaveUp> {
        let count = |cell: &usize| self.position.marks[*cell].count_ones();
        let mut cells = self.position.open(&Vec::from_iter(0..self.position.marks.len()));
        cells.sort_by_key(count);
        for cells in cells.chunk_by(|a, b| count(a) == count(b)) {
            let mut refutations = Vec::new();
            for &cell in cells {
                for value in values_in(self.position.marks[cell]) {
                    refutations.extend(self.clone().refute(cell, value, budget)?);
                }
                if refutations.len() >= REFUTATIONS {
                    break;
                }
            }
            if let Some(shortest) = refutations.into_iter().min_by_key(|step| step.reason.len()) {
                return Ok(Some(shortest));
            }
        }
        Ok(None)
    }

    fn refute(
        mut self,
        cell: usize,
        value: u8,
        budget: &mut Budget,
    ) -> Result<Option<Step>, GaveUp> {
        let square = self.position.square(cell);
        self.position.apply(self.model, &Effect::Place(square, value));
        let (mut placed, mut uses_cages) = (Vec::new(), false);
        let dead_end = loop {
            if let Some(dead_end) = self.dead_end() {
                break dead_end;
            }
            let Some(step) = self.next_pattern(Level::Easy, budget)? else { return Ok(None) };
            self.position.apply(self.model, &step.effect);
            uses_cages |= step.technique == Technique::CageSum;
            if let Effect::Place(..) = step.effect {
                placed.push(step.effect.to_string());
            }
        };
        let by = if uses_cages { "Singles and cage sums" } else { "Singles" };
        let path = match placed.is_empty() {
            true if uses_cages => "By the cage sums,".to_string(),
            true => "Then".to_string(),
            false => format!("{by} give {}, and then", placed.join(", ")),
        };
        let reason = format!("Suppose {square} is {value}. {path} {dead_end}.");
        let (how, effect) =
            ((Technique::Trial, Level::Expert), Effect::Remove(vec![(square, value)]));
        Ok(Some(self.position.step(how, square, &[cell], reason, effect)))
    }

    fn dead_end(&self) -> Option<String> {
        let marks = &self.position.marks;
        if let Some(cell) = marks.iter().position(|&marks| marks == 0) {
            return Some(format!("{} has no candidate", self.position.square(cell)));
        }
        let no_place = self.model.houses().find_map(|house| {
            let lacking =
                house.cells.iter().fold(all_values(self.model.side), |all, &it| all & !marks[it]);
            values_in(lacking)
                .next()
                .map(|value| format!("{} has no place for {value}", house.name))
        });
        no_place.or_else(|| {
            let value =
                |&cell: &usize| Some(self.position.values.cells[cell]).filter(|&it| it != 0);
            let total = |cells: &[usize]| {
                cells.iter().map(|it| value(it).map(u32::from)).sum::<Option<u32>>()
            };
            let mut cages = self.model.groups.iter().filter(|group| group.sum.is_some());
            let wrong =
                cages.find(|cage| total(&cage.cells).is_some_and(|it| Some(it) != cage.sum))?;
            Some(format!("{} has the wrong sum", wrong.name))
        })
    }
}
