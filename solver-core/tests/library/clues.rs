//! A setter's questions, against the course's solver.

use fixtures::*;
use proptest::prelude::*;
use solver_core::clues::Advice;
use solver_core::engine::{Engine, Lessons};
use solver_core::logic::Candidate;
use solver_core::*;

use crate::strategies::seeded;

fn is_unique(puzzle: &Grid) -> bool {
    Lessons.count(puzzle, 2, &mut Budget::default()) == Ok(1)
}

fn with(mut puzzle: Grid, cell: Cell, digit: Option<Digit>) -> Grid {
    puzzle[cell] = digit;
    puzzle
}

#[test]
fn advice_is_shown_as_the_command_prints_it() {
    let advice = |text: &str| parse::<Sudoku>(text).advice().map(|advice| advice.to_string());
    assert_eq!(advice(SEVENTEEN).unwrap(), "minimal");
    assert_eq!(advice(TWO_WAYS).unwrap().matches('=').count(), 8);
    assert_eq!(advice(&".".repeat(81)).unwrap(), "multiple");
    assert_eq!(parse::<Sudoku>(TWO_WAYS).minimise(), Err(SolveError::Multiple));
    assert!(matches!(advice(&format!("{:.<81}", "55")), Err(SolveError::Invalid(_))));
}

#[test]
fn true_candidates_do_not_list_the_solutions() {
    let empty = Sudoku::from(Grid::EMPTY);
    assert_eq!(empty.clone().with_budget(200_000).true_candidates(), Ok(CandidateGrid::ALL));
    assert_eq!(empty.with_budget(10).true_candidates(), Err(GaveUp.into()));
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn the_redundant_clues_are_those_that_can_go_alone(seed: u64) {
        let sudoku = Sudoku::generate(seed).unwrap();
        let (mut puzzle, solution) = (*sudoku.as_classic().unwrap(), *sudoku.solve()?.as_grid().unwrap());
        Cell::all().step_by(7).for_each(|cell| puzzle[cell] = solution[cell]);
        let is_spare = |puzzle: Grid, cell: Cell| puzzle[cell].is_some() && is_unique(&with(puzzle, cell, None));
        let spare: Vec<_> = Cell::all().filter(|&cell| is_spare(puzzle, cell)).map(Square::from).collect();
        prop_assert_eq!(Sudoku::from(puzzle).advice(), Ok(Advice::Redundant(spare)));

        let minimal = *Sudoku::from(puzzle).minimise().unwrap().as_classic().unwrap();
        prop_assert!(is_unique(&minimal) && !Cell::all().any(|cell| is_spare(minimal, cell)));
        prop_assert!(Cell::all().all(|cell| minimal[cell].is_none() || minimal[cell] == puzzle[cell]));
    }

    #[test]
    fn with_a_clue_too_few_the_answers_follow_from_the_list_of_solutions(seed: u64) {
        let puzzle = *Sudoku::generate(seed).unwrap().as_classic().unwrap();
        let puzzle = with(puzzle, Cell::all().find(|&cell| puzzle[cell].is_some()).unwrap(), None);
        let (marks, mut solutions) = (CandidateGrid::new(&puzzle), Vec::new());
        Lessons.each_solution(&marks, u64::MAX, &mut Budget::default(), &mut |grid| solutions.push(grid)).unwrap();
        let uses = |mark: &Candidate| solutions.iter().filter(|&grid| Values::from(grid).get(mark.cell) == Some(mark.digit)).count();
        let all = || Square::all(9).flat_map(|cell| (1..=9).map(move |digit| Candidate { cell, digit }));

        let sudoku = Sudoku::from(puzzle);
        prop_assert_eq!(sudoku.advice(), Ok(Advice::Add(all().filter(|mark| uses(mark) == 1).collect())));
        let possible = Marks::from(&sudoku.true_candidates()?);
        prop_assert!(all().all(|mark| possible[mark.cell].contains(mark.digit) == (uses(&mark) > 0)));
    }
}
