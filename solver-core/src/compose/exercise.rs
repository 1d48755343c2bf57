//! Exercises for practising one technique, and the checking of a player's answer.

use std::cmp::Reverse;

use super::Composer;
use crate::engine::Engine;
use crate::lanes::Lanes;
use crate::logic::Technique::{self, *};
use crate::logic::{Candidate, Effect, Mistake, Position, Step};
use crate::symmetry::Transformation;
use crate::{Budget, GaveUp, Grid, Rng, Search, SolveError, Sudoku};

/// A position in which a player can practise one technique.
///
/// This example generates an X-Wing exercise, and checks a right answer:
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
///
/// The position comes from part of the way through a generated puzzle. The technique applies there,
/// and no simpler technique does. A technique counts as simpler if it is
/// [taught](Technique::taught) before the exercise's technique, and also before the X-Chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    technique: Technique,
    position: Position,
    steps: Vec<Step>,
}

/// The result of checking an answer to an [`Exercise`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement<'a> {
    /// The answer does everything that this step does. Anything else that it does also follows from
    /// the technique.
    Right(&'a Step),
    /// Everything in the answer follows from the technique, but this step removes more candidates.
    Partial(&'a Step),
    /// The answer agrees with the solution, but no step of the technique places or removes these
    /// candidates.
    OtherTechnique(Vec<Candidate>),
    /// The answer contradicts the solution.
    Wrong(Mistake),
    /// The answer changes nothing in the position.
    Blank,
}

impl Exercise {
    /// Generates the exercise for a technique and a seed.
    ///
    /// This is quick for every technique that is [taught](Technique::taught). Each puzzle that is
    /// tried costs [`Composer::NODES_AN_ATTEMPT`] nodes from the budget, and searching for chains
    /// in it costs more.
    ///
    /// # Errors
    ///
    /// Returns [`GaveUp`] if the budget runs out, which can happen for a technique that is not
    /// taught.
    pub fn generate(
        technique: Technique,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<Exercise, GaveUp> {
        // As in a composer's attempt, the engine's nodes are not charged to the budget, because
        // their number depends on the processor.
        let (mut search, mut attempt) = (Search::new(Box::new(Lanes::new()), u64::MAX), 0);
        loop {
            budget.spend(Composer::NODES_AN_ATTEMPT)?;
            let givens = puzzle_to_try(technique, seed, attempt, search.engine())?;
            if let Ok(start) = search.position(&Sudoku::from(givens))
                && let Some(exercise) = Exercise::find_while_solving(technique, start, budget)?
            {
                return Ok(exercise);
            }
            attempt += 1;
        }
    }

    /// Applies the easiest technique again and again, until the wanted technique is the easiest
    /// that applies. Returns `None` if that never happens.
    fn find_while_solving(
        technique: Technique,
        mut position: Position,
        budget: &mut Budget,
    ) -> Result<Option<Exercise>, GaveUp> {
        // No chains are used on the way, because one kind of chain can replace nearly any other.
        let order = Technique::taught().take_while(|&simpler| simpler != XChain).chain([technique]);
        let mut untried = order.clone();
        while let Some(next) = untried.next() {
            let mut steps = match position.steps_of(next, budget) {
                Err(SolveError::GaveUp(gave_up)) => return Err(gave_up),
                steps => steps.unwrap_or_default(),
            };
            if steps.is_empty() {
                continue;
            } else if next == technique {
                steps.sort_by_key(|step| (step.rating, step.links.len()));
                return Ok(Some(Exercise { technique, position, steps }));
            } else if steps.iter().all(|step| position.apply(step).is_ok()) {
                untried = order.clone();
            }
        }
        Ok(None)
    }

    /// Returns the technique that the player should find.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// Returns the position to show to the player. It includes the puzzle that it comes from.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Returns every step of the technique in the position, starting with the simplest. There is
    /// always at least one.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Checks a player's answer, which either places a digit or removes some candidates.
    ///
    /// Any step of the technique is accepted. Placing a digit counts as removing all the other
    /// candidates of its cell.
    pub fn judge(&self, answer: &Effect) -> Judgement<'_> {
        let is_solution =
            |mark: &Candidate| self.position.solution().get(mark.cell) == Some(mark.digit);
        match answer {
            Effect::Place(placed) if self.position.filled().get(placed.cell).is_some() => {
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
        let leaves_only_this_digit =
            |step: &&Step| !others.is_empty() && is_within(&others, &self.removed_by(&step.effect));
        let same = self.steps.iter().find(|step| step.effect == answer);
        same.or_else(|| self.steps.iter().find(leaves_only_this_digit))
            .map_or_else(|| Judgement::OtherTechnique(vec![placed]), Judgement::Right)
    }

    fn judge_removal(&self, removed: &[Candidate]) -> Judgement<'_> {
        if removed.is_empty() {
            return Judgement::Blank;
        }
        let works: Vec<_> =
            self.steps.iter().map(|step| (step, self.removed_by(&step.effect))).collect();
        let is_stray = |mark: &Candidate| !works.iter().any(|(_, work)| work.contains(mark));
        let strays: Vec<_> = removed.iter().copied().filter(is_stray).collect();
        // Guess which step the player meant: one that the answer does in full, or else the one that
        // it comes closest to.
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

    /// Returns the candidates that `effect` removes from the position. For a placed digit, these
    /// are only the other candidates of the same cell.
    fn removed_by(&self, effect: &Effect) -> Vec<Candidate> {
        let (grid, marks) = (self.position.filled(), self.position.marks());
        match *effect {
            Effect::Place(Candidate { cell, digit }) => marks[cell]
                .without(digit)
                .into_iter()
                .map(|digit| Candidate { cell, digit })
                .collect(),
            Effect::Remove(ref removed) => {
                let is_there = |mark: &Candidate| {
                    mark.cell.is_on(9)
                        && grid.get(mark.cell).is_none()
                        && marks[mark.cell].contains(mark.digit)
                };
                removed.iter().copied().filter(is_there).collect()
            }
        }
    }
}

fn puzzle_to_try(
    technique: Technique,
    seed: u64,
    attempt: u64,
    engine: &mut dyn Engine,
) -> Result<Grid, GaveUp> {
    let Some((_, known)) = RARE.iter().find(|(rare, _)| *rare == technique) else {
        return engine.generate(seed, attempt..attempt + 1, u64::MAX).remove(0);
    };
    let line = known[(seed.wrapping_add(attempt) % known.len() as u64) as usize];
    let puzzle = line.parse().expect("each line of `RARE` is a grid");
    Ok(Transformation::random(&mut Rng::new(seed, attempt)).apply(&puzzle))
}

fn is_within(some: &[Candidate], all: &[Candidate]) -> bool {
    some.iter().all(|mark| all.contains(mark))
}

/// Fewer than one puzzle in 150 has an exercise for these techniques, so a search would keep the
/// player waiting. Each technique is listed with some generated puzzles that do have one. A random
/// transformation is applied to the puzzle, so that it looks new.
#[rustfmt::skip]
const RARE: &[(Technique, &[&str])] = &[
    (RemotePair, &[
        "..18..5.9....6.....58..7..2....36.8...5.4....6...1.7..3.....2.4....7..6....4..35.",
        "9....3.14.8...43...5.8..9..8....2..1.7..8..2.29..5.4......29.....6.........1....5",
        "...15..8..1.9..2..8..........8.......24..69.......2.717.........9.5........427.6.",
        "....9.5..3...4.21.......3.4...5...7.......1....721.4..1.8..6.3..3.87....2..3..6..",
        "..2.51.3.6.4.....75...........57...6..14...2.2...6......7.....23......4.4...9.35.",
    ]),
    (Swordfish, &[
        "....3...1......28.6.94....5.7.2..3.....5.4..2.......6...53.8.24..4...1....6...5..",
        "......3.5....4..1.3....549.2....1.......26..881....7..63...4.5...4.......217.....",
        ".5.7...2.6......4...3.91...1.......4.8...53.....84.......6.958.86..1......9....3.",
        "4.2....5.......9.....9...7..6.2..847....5.....7..1...2..3..6...6.4....2..5..7..3.",
        "......6....95..7.46.3..4.9.27...9.8..3..7.......8.6.....89..5.....6.1..2........7",
    ]),
    (NakedQuad, &[
        "....941.....1..26768...7......479.....9..2...54....3..1..........62...43.5....62.",
        "..39..72..2.8.....8..7.2..3.1...5.6...6.9.3........4...72...841.....4...9....72..",
        ".8..6...93..9.........423.1......8.3.1......26....15.426.38......1.2.4.6.4.......",
        "..1...7.9.7.3.8.....4..2..3.3.........87..13.1.7...4.....6..5..61.4....74.2......",
        "328.6..........1..9..3....6...85...7....3.2..7..9.....63.24..8.8......1...96..5..",
    ]),
    (HiddenQuad, &[
        "...4..3...2...3..63....58....6.8..1289.....7......45...34.5.2.8.572..............",
    ]),
    (AvoidableRectangle, &[
        "....2.7....6.....154.8...2.6....3.97.5.1.....873.......38...1.5.....54.....7....8",
        "...7...6...3..582......9...2...17....9.5..1..6........8259....7...3.....9.4.....6",
        ".3....5...5.6..71.........68....7..95.9..1.....7...2......483.29..7.3.......52...",
        ".2..5..........1.3.5.1...4.1...2..6....49.........57..5.....63.678.......3.57...4",
        "7......4...3...1.......8..61..46.3..5..7.........9...5.6....5.24..15.....2.3....1",
    ]),
    (Bug, &[
        "7....53..82...3.1....6...74.5.1...26..13...........8..4..76.....9..1..4.........2",
        "2.9..1.5......4......8......9...547...2.....11.42.7..8.............598463......1.",
        ".925.8....3..2..9.......84..5.....391....9.2...9..2.7.8..6.........95.....7.....4",
        ".5..4.1......91....485.....3.1...468.8..3.5...2..6...96....3.51.....57....2..76..",
        "......318.1.9........8.5.9.....5.1.94....12.....7.....8...3.4.5...2.8.6..36..4.2.",
    ]),
    (SimpleColouring, &[
        ".359...1...2.5.3.4..12.....47.1.3..91.......335.....4.....2..918.....5......9....",
        ".....15..17..3.......2.7....4.6.8.1.829.4.........9..2..7.9..4....7.6..325....6..",
        ".5..9......81..97....7.2......2....4.9.5..1.874.....9.4.1..........8.4..2.....8.6",
        ".8.6....4......8...6.57.......7415..4.......8.75..2.......16..334...5.7...2......",
        "2....6..9.3....8.....1.8.2.9..3.5...32......7..6..9..4.1.49..3..7.6.2...8........",
    ]),
    (Jellyfish, &[
        ".6..7...28..2..7..2..8.134.5.......7....9.6.....4.6..9.....2.......5.824.8.9.....",
        ".4.83..7............6.27..95.1...7.63....8.......7..1..1.....83..76..9.......46..",
        "64....39....58.....7..4....3.1...2...9..6..3.2..1....4...4.3......91.84..2....1..",
        "2.8....7..6......131....6.94.19...8.....5.7.4.2.....3..8.36.1..6...14......2.9...",
        "5.....13..3....4....76.....96..8...........2.78..5...6.....5.8...3..26..69..4.5..",
    ]),
    (UniqueLoop, &[
        ".2.1..5..9.84..1........9.8.3.8......5...9..64..672....429....3.......54.....3...",
        ".2..3.......6.17.2..64......47.......9.2..35...236.9..8.......5......6.1...1.9.8.",
        "..5974........6...78....5..6....1.8...48..1.......2.57.5....7.2.....7.3.1..2.....",
        "3..7125.4..6.....1.7...5.8..1.2.........738........952....6.....53.........13....",
        "2.....1.......8.....67.32.9.6.5.....1.......69..3.2...3..9....451.8....7..8...5..",
    ]),
    (MultiColouring, &[
        ".4....9.8...3.....827.4...3..3..7....14......7..1...5.29..5.6...3...1......6...15",
        "..8......1...9....9..6.1.83....3.......57684...6.....1.5..4..9..7...5.1...3....6.",
        "7..3......1...25.8...6..19..5...7.86...5..9....6..8.5.1.....8.9.24.........1..3.4",
        "..3...8.6....4...1.2..8..5..6.9.1.....9.3.....784....3.8...2.9.25....68.....5....",
        "......1.....2.3..469..1..8.58.1..4....35.....1.93.4...........73.5.6..9...7....5.",
    ]),
    (XChain, &[
        ".6.8.91.......1..8.1.23......74.23...4..9...5..6..7.2...2.164....5....8..3.......",
        ".68..1........5....72...3.68..7...1.9.........1...65.3..3.....9........74...93.6.",
        "......5.9.5..9..1.6.8..2...1..7..4....31...9.....86...3.6........4.6...85.......2",
        ".........17.8...3..25.7.4..7....2......53.....6....9..3...84.5.......31.8.......6",
        "..51...8.6.....43.9....37..3...9....52.8...9...6...8.2.6.5.8..4...4.7.5....9.....",
    ]),
    (FinnedJellyfish, &[
        "3..7.64..4.1.3....9..2...7...5.....726...59....3...6.15...4............6..79...8.",
        ".....4592.7.........6.21...8.4.1..2.7..9..8......38.1...........91.8.7......79.4.",
        "....36....4.......9.847......786...9..1...6.28......5.5...8...3..634.2..4....2...",
        ".8.9624....6.......4..8...9.1...4.63......8...3...8.2.82...3..17.........94.7....",
        "..4.......3..2...42..7.98.6..9..6..7.........3.2....5.94...13.......3..1.....267.",
    ]),
];
