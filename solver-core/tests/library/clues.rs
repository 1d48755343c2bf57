//! A setter's questions, against the course's solver.

use fixtures::*;
use proptest::prelude::*;
use solver_core::clues::Advice;
use solver_core::engine::{Engine, Lessons};
use solver_core::logic::Candidate;
use solver_core::*;

use crate::boards::random_board;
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
    assert_eq!(empty.clone().with_budget(200_000).true_candidates(), Ok(Marks::all(9)));
    assert_eq!(empty.with_budget(10).true_candidates(), Err(GaveUp.into()));
}

#[test]
fn a_draft_with_countless_solutions_needs_few_nodes() {
    let mut draft = Sudoku::from(Grid::EMPTY).with_budget(100_000);
    let line = ["r1c1", "r1c2", "r1c3"].map(parse::<Square>);
    draft.add_rule(Rule::Line(Line::Thermometer, line.to_vec())).unwrap();
    let mut expected = Marks::all(9);
    for (cell, least) in line.into_iter().zip(1..) {
        expected[cell] = (least..least + 7).collect();
    }
    assert_eq!(draft.true_candidates(), Ok(expected));
    assert_eq!(draft.advice(), Ok(Advice::Add(Vec::new())));
}

/// Checks the true candidates and the advice against a list of all the solutions.
fn check_against_the_list(board: &Sudoku, solutions: &[Values]) {
    let side = board.side();
    let uses = |mark: &Candidate| {
        solutions.iter().filter(|values| values.get(mark.cell) == Some(mark.digit)).count()
    };
    let all = || {
        Square::all(side)
            .flat_map(|cell| (1..=side as u8).map(move |digit| Candidate { cell, digit }))
    };
    let possible = board.true_candidates().unwrap();
    assert!(all().all(|mark| possible[mark.cell].contains(mark.digit) == (uses(&mark) > 0)));
    match solutions.len() {
        0 => assert_eq!(board.advice().err(), board.solve().err()),
        1 => assert!(matches!(board.advice(), Ok(Advice::Minimal | Advice::Redundant(_)))),
        _ => {
            let enough = all().filter(|mark| uses(mark) == 1).collect();
            assert_eq!(board.advice(), Ok(Advice::Add(enough)));
        }
    }
}

fn solutions_of(board: &Sudoku, limit: u64) -> Vec<Values> {
    let mut solutions = Vec::new();
    board.each_solution(limit, |values| solutions.push(values)).unwrap();
    solutions
}

#[test]
fn with_too_many_solutions_to_list_each_candidate_is_searched_for() {
    let mut board: Sudoku = parse(&format!("{:.<36}", "1234564"));
    let line = ["r3c1", "r4c2", "r4c3"].map(parse::<Square>);
    board.add_rule(Rule::Line(Line::Thermometer, line.to_vec())).unwrap();
    let solutions = solutions_of(&board, u64::MAX);
    assert!(solutions.len() > 1000, "{}", solutions.len());
    check_against_the_list(&board, &solutions);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn on_any_board_the_answers_follow_from_the_list_of_solutions(seed: u64) {
        let board = random_board(seed);
        let solutions = solutions_of(&board, 5000);
        if solutions.len() < 5000 {
            check_against_the_list(&board, &solutions);
        }
    }

    #[test]
    fn on_any_board_a_minimised_puzzle_keeps_its_rules_and_needs_every_clue(seed: u64) {
        let mut board = random_board(seed);
        let Some(solution) = solutions_of(&board, 1).pop() else { return Ok(()) };
        board.set_givens(solution.clone())?;
        let minimal = board.minimise()?;
        prop_assert_eq!((minimal.rules(), minimal.solve()?), (board.rules(), solution));
        prop_assert_eq!(minimal.advice()?, Advice::Minimal);
        for (cell, _) in minimal.givens().filled() {
            let (mut fewer, mut values) = (minimal.clone(), minimal.givens().iter().collect::<Vec<_>>());
            values[cell.index(board.side())] = 0;
            fewer.set_givens(Values::new(&values).unwrap())?;
            prop_assert_eq!(fewer.count(2), Ok(2));
        }
    }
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
        let possible = sudoku.true_candidates()?;
        prop_assert!(all().all(|mark| possible[mark.cell].contains(mark.digit) == (uses(&mark) > 0)));
    }
}
