//! A position in which to practise one technique, and the judging of an answer.

use std::cmp::Reverse;

use super::Composer;
use crate::engine::Engine;
use crate::lanes::Lanes;
use crate::logic::Technique::{self, *};
use crate::logic::{Candidate, Effect, Mistake, Position, Step};
use crate::{Budget, Cell, Digit, GaveUp, Grid, Rng, shuffle};

/// Fewer than one puzzle in 150 has an exercise in these, which would keep a player waiting. So
/// each comes with the indexes of some puzzles of seed 0 that do, to be used in disguise.
const RARE: &[(Technique, &[u64])] = &[
];

/// A position on the way through a generated puzzle, in which a technique has a step, and no
/// pattern that is [taught](Technique::taught) before it has one.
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
    /// The exercise of a technique and a seed. It comes promptly for each that is
    /// [taught](Technique::taught). Each puzzle that is tried costs
    /// [`Composer::NODES_AN_ATTEMPT`], besides its chains.
    ///
    /// # Errors
    ///
    /// [`GaveUp`] if the budget runs out, as it may for a technique that is not taught.
    pub fn generate(
        technique: Technique,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<Exercise, GaveUp> {
        let (mut engine, mut attempt) = (Lanes::new(), 0);
        loop {
            budget.spend(Composer::NODES_AN_ATTEMPT)?;
            let givens = puzzle_to_try(technique, seed, attempt, &mut engine)?;
            // As in a composer's attempt, the engine's nodes are free: they differ by processor.
            if let Ok(start) = Position::new(&givens, &mut engine, &mut Budget::new(u64::MAX))
                && let Some(exercise) = Exercise::on_the_way(technique, start, budget)?
            {
                return Ok(exercise);
            }
            attempt += 1;
        }
    }

    /// Solves with the easiest pattern each time, until it is the technique's turn.
    fn on_the_way(
        technique: Technique,
        mut position: Position,
        budget: &mut Budget,
    ) -> Result<Option<Exercise>, GaveUp> {
        let givens = *position.grid();
        // No chain is taken on the way, since one kind can do the work of nearly any other.
        let order = Technique::taught().take_while(|&it| it != XChain).chain([technique]);
        let mut untried = order.clone();
        while let Some(next) = untried.next() {
            let mut steps = position.steps_of(next, budget)?;
            if steps.is_empty() {
                continue;
            } else if next == technique {
                steps.sort_by_key(|step| (step.rating, step.links.len()));
                return Ok(Some(Exercise { technique, givens, position, steps }));
            } else if steps.iter().all(|step| position.apply(step).is_ok()) {
                untried = order.clone();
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

    /// Every step of the technique in the position, from the simplest. There is at least one.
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

fn puzzle_to_try(
    technique: Technique,
    seed: u64,
    attempt: u64,
    engine: &mut Lanes,
) -> Result<Grid, GaveUp> {
    let mut puzzle = |seed, index| engine.generate(seed, index..index + 1, u64::MAX).remove(0);
    let Some((_, known)) = RARE.iter().find(|(rare, _)| *rare == technique) else {
        return puzzle(seed, attempt);
    };
    let index = known[(seed.wrapping_add(attempt) % known.len() as u64) as usize];
    Ok(disguise(&puzzle(0, index)?, &mut Rng::new(seed, attempt)))
}

/// A puzzle that needs the same steps, with its digits renamed and its lines reordered.
fn disguise(puzzle: &Grid, rng: &mut Rng) -> Grid {
    let (mut digits, mut axes) = (Vec::from_iter(Digit::all()), [9, 1]);
    shuffle(&mut digits, rng);
    shuffle(&mut axes, rng);
    let mut of_three = || {
        let mut order = [0, 1, 2];
        shuffle(&mut order, rng);
        order
    };
    let mut of_nine = || of_three().map(|band| of_three().map(|line| 3 * band + line)).concat();
    let (rows, columns) = (of_nine(), of_nine());
    let mut cells = [None; 81];
    for cell in Cell::all() {
        let moved = axes[0] * rows[cell.row()] + axes[1] * columns[cell.column()];
        cells[moved] = puzzle[cell].map(|digit| digits[digit.index()]);
    }
    Grid::from(cells)
}

fn is_within(some: &[Candidate], all: &[Candidate]) -> bool {
    some.iter().all(|mark| all.contains(mark))
}
