//! A position in which to practise one technique, and the judging of an answer.

use std::cmp::Reverse;

use super::Composer;
use crate::engine::Engine;
use crate::lanes::Lanes;
use crate::logic::{Candidate, Effect, Mistake, Position, Rating, Step, Technique};
use crate::{Budget, GaveUp, Grid};

/// A puzzle is followed only until it needs a step that rates higher, since those are slow to find.
const CEILING: Rating = Rating::from_tenths(73);

/// This many puzzles are generated together, to fill the engine's lanes.
const BATCH_SIZE: u64 = 8;

const SINGLES: [Technique; 3] =
    [Technique::LastCell, Technique::HiddenSingle, Technique::NakedSingle];

/// These take too many puzzles to find for a player to wait.
const RARE: [Technique; 0] = [];

/// A position on the way through a generated puzzle, in which a technique has a step. No single is
/// available there, unless the technique is one.
///
/// ```
/// use solver_core::Budget;
/// use solver_core::compose::{Exercise, Judgement};
/// use solver_core::logic::Technique;
///
/// let exercise = Exercise::generate(Technique::XWing, 42, &mut Budget::default())?;
/// let step = &exercise.steps()[0];
/// assert_eq!(exercise.judge(&step.effect), Judgement::Right(step));
/// # Ok::<(), solver_core::GaveUp>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    technique: Technique,
    givens: Grid,
    position: Position,
    steps: Vec<Step>,
}

/// What an answer to an [`Exercise`] is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement<'a> {
    /// It does all that this step does, and anything more is also the technique's work.
    Right(&'a Step),
    /// It is all the technique's work, but this step removes more.
    Partial(&'a Step),
    /// It agrees with the solution, but no step of the technique places or removes these.
    OtherTechnique(Vec<Candidate>),
    /// It rules out the solution.
    Wrong(Mistake),
    /// It changes nothing in the position.
    Blank,
}

impl Exercise {
    /// The techniques for which an exercise comes promptly, from the easiest.
    pub fn techniques() -> impl Iterator<Item = Technique> {
        Technique::all().take(20).filter(|technique| !RARE.contains(technique))
    }

    /// The exercise of a technique and a seed. Each puzzle that is tried costs
    /// [`Composer::NODES_AN_ATTEMPT`], besides its chains.
    ///
    /// # Errors
    ///
    /// [`GaveUp`] if the budget runs out, as it may for a technique that is not among
    /// [`techniques`](Exercise::techniques).
    pub fn generate(
        technique: Technique,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<Exercise, GaveUp> {
        let (mut engine, mut first) = (Lanes::new(), 0);
        loop {
            // As in an attempt, the engine's nodes are not charged: they differ by processor.
            for puzzle in engine.generate(seed, first..first + BATCH_SIZE, u64::MAX) {
                budget.spend(Composer::NODES_AN_ATTEMPT)?;
                let start = Position::new(&puzzle?, &mut engine, &mut Budget::new(u64::MAX));
                if let Ok(start) = start
                    && let Some(exercise) = Exercise::on_the_way(technique, &start, budget)?
                {
                    return Ok(exercise);
                }
            }
            first += BATCH_SIZE;
        }
    }

    fn on_the_way(
        technique: Technique,
        start: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Exercise>, GaveUp> {
        let is_single = SINGLES.contains(&technique);
        let mut stops = Vec::new();
        start.grade_up_to(CEILING, budget, |position, step| {
            if is_single || !SINGLES.contains(&step.technique) {
                stops.push((step.rating, position.clone()));
            }
        })?;
        // The best positions are those where nothing easier distracts from the technique.
        stops.sort_by_key(|&(easiest, _)| Reverse(easiest.min(technique.lowest_rating())));
        for (_, position) in stops {
            // Sudoku Explainer takes some patterns before a naked single.
            if !is_single && !position.steps_of(Technique::NakedSingle, budget)?.is_empty() {
                continue;
            }
            let steps = position.steps_of(technique, budget)?;
            if !steps.is_empty() {
                return Ok(Some(Exercise { technique, givens: *start.grid(), position, steps }));
            }
        }
        Ok(None)
    }

    /// What is to be found.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The clues of the puzzle that the position comes from.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Where it is to be found.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every step of the technique in the position. There is at least one.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Judges a digit placed, or some candidates removed. Any step of the technique counts, and to
    /// place a digit is the same as to remove the cell's other candidates.
    pub fn judge(&self, answer: &Effect) -> Judgement<'_> {
        let is_solution = |it: &Candidate| self.position.solution()[it.cell] == Some(it.digit);
        match answer {
            Effect::Place(placed) if self.position.grid()[placed.cell].is_some() => {
                Judgement::Blank
            }
            Effect::Place(placed) if !is_solution(placed) => {
                Judgement::Wrong(Mistake::WrongEntry(*placed))
            }
            Effect::Place(placed) => self.judge_digit(*placed),
            Effect::Remove(_) => {
                let removed = self.removed_by(answer);
                match removed.iter().copied().find(is_solution) {
                    Some(needed) => Judgement::Wrong(Mistake::MissingMark(needed)),
                    None => self.judge_removal(&removed),
                }
            }
        }
    }

    fn judge_digit(&self, placed: Candidate) -> Judgement<'_> {
        let answer = Effect::Place(placed);
        let others = self.removed_by(&answer);
        let leaves_only_it =
            |step: &&Step| !others.is_empty() && is_within(&others, &self.removed_by(&step.effect));
        let same = self.steps.iter().find(|step| step.effect == answer);
        same.or_else(|| self.steps.iter().find(leaves_only_it))
            .map_or_else(|| Judgement::OtherTechnique(vec![placed]), Judgement::Right)
    }

    fn judge_removal(&self, removed: &[Candidate]) -> Judgement<'_> {
        if removed.is_empty() {
            return Judgement::Blank;
        }
        let works = Vec::from_iter(self.steps.iter().map(|it| (it, self.removed_by(&it.effect))));
        let is_stray = |mark: &Candidate| !works.iter().any(|(_, work)| work.contains(mark));
        let strays = Vec::from_iter(removed.iter().copied().filter(is_stray));
        // The step that the player meant is one that is done in full, or else most nearly.
        let closest = works.iter().min_by_key(|(_, work)| {
            let shared = work.iter().filter(|mark| removed.contains(mark)).count();
            (shared == 0, shared < work.len(), Reverse(shared), work.len())
        });
        match closest.filter(|_| strays.is_empty()) {
            Some((step, work)) if is_within(work, removed) => Judgement::Right(step),
            Some((step, _)) => Judgement::Partial(step),
            None => Judgement::OtherTechnique(strays),
        }
    }

    /// The position's candidates that an effect removes. For a digit, those of its own cell.
    fn removed_by(&self, effect: &Effect) -> Vec<Candidate> {
        let (grid, marks) = (self.position.grid(), self.position.marks());
        match *effect {
            Effect::Place(Candidate { cell, digit }) => marks[cell]
                .without(digit)
                .into_iter()
                .map(|digit| Candidate { cell, digit })
                .collect(),
            Effect::Remove(ref removed) => {
                let is_there =
                    |it: &Candidate| grid[it.cell].is_none() && marks[it.cell].contains(it.digit);
                removed.iter().copied().filter(is_there).collect()
            }
        }
    }
}

fn is_within(some: &[Candidate], all: &[Candidate]) -> bool {
    some.iter().all(|mark| all.contains(mark))
}
