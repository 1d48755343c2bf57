//! No step may contradict the solution, and every chain must be a proof.

use fixtures::{HARDEST, parse};
use proptest::prelude::*;
use solver_core::engine::Engine;
use solver_core::lanes::Lanes;
use solver_core::logic::*;
use solver_core::{
    Area, Budget, CandidateGrid, Cell, Grid, Marks, Rng, SolveError, Solver, Square, Sudoku,
    ValueSet, Values, peers,
};

use crate::strategies::seeded;

pub fn position(puzzle: &Grid) -> Position {
    Sudoku::from(*puzzle).position().unwrap()
}

/// The position of a puzzle whose blanks may take only their `marks`.
pub fn position_with(puzzle: impl Into<Values>, marks: &Marks) -> Result<Position, SolveError> {
    let mut sudoku = Sudoku::from(puzzle.into());
    sudoku.set_candidates(marks).unwrap();
    sudoku.position()
}

/// The cells of a row, a column or a box, by the course's own reckoning.
pub fn cells_of(unit: &Area) -> impl Iterator<Item = Square> + use<> {
    unit.to_unit().unwrap().cells().map(Square::from)
}

pub fn peers_of(cell: Square) -> impl Iterator<Item = Square> {
    peers(cell.to_cell().unwrap()).map(Square::from)
}

/// Explains a puzzle to the end, and checks every step on the way.
pub fn checked_grade(puzzle: &Grid) -> Grade {
    let verdict = Lanes::new().verdict(puzzle, &mut Budget::default());
    let solution = Values::from(verdict.unwrap().solution().unwrap());
    let mut last = position(puzzle);
    let grade = position(puzzle).grade(&mut Budget::default(), |step| {
        check(&last, step, &solution);
        last.apply(step).unwrap();
    });
    assert_eq!(last.filled(), solution);
    grade.unwrap()
}

pub fn check(position: &Position, step: &Step, solution: &Values) {
    let (marks, is_right) =
        (position.marks(), |mark: &Candidate| solution.get(mark.cell) == Some(mark.digit));
    let is_open = |mark: &Candidate| {
        position.filled().get(mark.cell).is_none() && marks[mark.cell].contains(mark.digit)
    };
    let is_sound = match &step.effect {
        Effect::Place(placed) => is_right(placed) && is_open(placed),
        Effect::Remove(struck) => {
            !struck.is_empty() && struck.iter().all(|mark| !is_right(mark) && is_open(mark))
        }
    };
    assert!(is_sound && step.technique.can_rate(step.rating.unwrap()), "{step}\n{marks:?}");
    check_chains(step, &marks);
}

/// Each inference must follow from its own premises and the marks, with no help from the solution.
fn check_chains(step: &Step, marks: &Marks) {
    for chain in &step.chains {
        for (index, Inference { candidate, is_true, link, premises, .. }) in
            chain.iter().enumerate()
        {
            assert!(premises.iter().all(|&premise| premise < index), "{step}");
            let given = |truth| {
                premises
                    .iter()
                    .map(|&index| &chain[index])
                    .filter(move |premise| premise.is_true == truth)
            };
            let mut left = marks.clone();
            for Candidate { cell, digit } in given(false).map(|premise| premise.candidate) {
                left[cell] = left[cell].without(digit);
            }
            let Candidate { cell, digit } = *candidate;
            let mut on = given(true).map(|premise| premise.candidate);
            let holds = match (link, is_true) {
                (Link::Assumed, _) => index == 0,
                (Link::Cell, true) => left[cell] == ValueSet::only(digit),
                (Link::Cell, false) => on.any(|on| on.cell == cell && on.digit != digit),
                (Link::Unit(unit), true) => {
                    cells_of(unit).filter(|&other| left[other].contains(digit)).eq([cell])
                }
                (Link::Unit(_), false) => {
                    on.any(|on| on.digit == digit && peers_of(cell).any(|peer| peer == on.cell))
                }
                (Link::Step(inner), false) => {
                    check_chains(inner, &left);
                    inner.roles().keys().any(|mark| mark.cell == cell) && is_confined(inner, &left)
                }
                _ => false,
            };
            assert!(holds, "inference {index} of\n{step}\n{marks:?}");
        }
    }
}

/// Whether an inner step's pattern has the digits of its units to itself, or its cells no others.
fn is_confined(Step { technique, pattern, support, .. }: &Step, marks: &Marks) -> bool {
    let is_crossed =
        |cell: Square| support.units.iter().any(|unit| cells_of(unit).any(|other| other == cell));
    let is_apart =
        |&cell: &Square| !pattern.cells().any(|other| other == cell) && !is_crossed(cell);
    let mut others = pattern.units.iter().flat_map(cells_of).filter(is_apart);
    match technique {
        Technique::NakedPair => pattern.cells().all(|cell| marks[cell] == pattern.digits()),
        _ => others.all(|cell| (marks[cell] & pattern.digits()).is_empty()),
    }
}

#[test]
fn the_hardest_puzzle_is_explained_to_the_end() {
    assert_eq!(checked_grade(&parse(HARDEST)).to_string(), "10.7 extreme nested-chain");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_step_of_an_explanation_is_sound(seed: u64) {
        for puzzle in Lanes::new().generate(seed, 0..10, u64::MAX) {
            checked_grade(&puzzle?);
        }
    }

    /// An explanation searches only what each step has changed, and a hint searches everything.
#[test]
fn an_explanation_takes_the_steps_that_hints_would_at_the_same_cost(seed: u64) {
    for puzzle in Lanes::new().generate(seed, 0..5, u64::MAX) {
        let (mut for_hints, mut for_all) = (Budget::default(), Budget::default());
        let mut at = position(&puzzle?);
            at.clone().grade(&mut for_all, |step| {
                assert_eq!(at.next_step(Order::Rating, &mut for_hints).unwrap().as_ref(), Some(step));
                at.apply(step).unwrap();
        })?;
        prop_assert_eq!(for_hints.spent(), for_all.spent());
    }
}

/// A player's marks may have gaps that no technique would leave, and singles that none would.
    #[test]
    fn so_is_every_step_that_is_available_among_any_marks(seed: u64, thinning in 2..9_u32) {
        let puzzle = Solver::default().generate(seed, 0)?;
        let (solution, mut rng) = (Solver::default().solve(&puzzle)?, Rng::new(seed, 1));
        let mut marks = CandidateGrid::new(&puzzle);
        for cell in Cell::all() {
            marks[cell] = marks[cell].into_iter().filter(|&digit| solution[cell] == Some(digit) || rng.word() % thinning > 0).collect();
        }
        let budget = &mut Budget::default();
        let position = position_with(puzzle, &Marks::from(&marks))?;
        let mut steps = position.all_steps(budget)?;
        for technique in [Technique::Nishio, Technique::MultipleChain, Technique::DynamicChainPlus] {
            steps.extend(position.steps_of(technique, budget)?);
        }
        prop_assert!(!steps.is_empty());
        steps.iter().for_each(|step| check(&position, step, &solution.into()));
    }
}
