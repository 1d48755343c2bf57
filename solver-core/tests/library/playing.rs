//! A `Game`: moves, undo, mistakes and hints.

use fixtures::{EASY, TWO_WAYS, X_WING, parse};
use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;
use solver_core::logic::{Candidate, Mistake, Order};
use solver_core::report::Hint;
use solver_core::*;

use crate::boards::kind;
use crate::front_door::sukaku;
use crate::strategies::seeded;

#[allow(dead_code)] // Its `main` is not called.
#[path = "../../examples/play.rs"]
mod example;

/// A classic puzzle, a Sukaku, or a small board with some variant.
fn any_puzzle() -> impl Strategy<Value = Sudoku> {
    (0..6_usize, any::<u64>()).prop_map(|(choice, seed)| {
        let variant = [Variant::Killer, Variant::Jigsaw, Variant::Diagonal].get(choice).copied();
        match (variant, Sudoku::generate(seed).unwrap()) {
            (Some(variant), _) => Sudoku::generate_with(kind("2x3", &[variant]), seed).unwrap(),
            (None, classic) if choice == 3 => sukaku(&classic.to_string()),
            (None, classic) => classic,
        }
    })
}

/// A kind of move, a cell and a digit. The cells are few, so that moves meet.
fn moves() -> impl Strategy<Value = Vec<(u8, Square, u8)>> {
    let cell = (0..3_usize, 0..6_usize).prop_map(|(row, column)| Square::new(row, column).unwrap());
    vec((0..4_u8, cell, 1..=6_u8), 0..60)
}

fn make(game: &mut Game, (kind, cell, digit): (u8, Square, u8)) -> Result<(), MoveError> {
    match kind {
        0 => game.enter(cell, digit),
        1 => game.erase(cell),
        2 => game.remove_mark(cell, digit),
        _ => game.restore_mark(cell, digit),
    }
}

/// Follows hints to the end, and returns them.
fn follow_hints(game: &mut Game, order: Order) -> Vec<Hint> {
    let mut hints = Vec::new();
    while !game.is_solved() {
        hints.push(game.hint_in(order).unwrap());
        game.follow(&hints[hints.len() - 1]).unwrap();
        assert!(hints.len() < 1000, "the hints lead nowhere");
    }
    hints
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn undo_goes_back_through_every_change(sudoku in any_puzzle(), moves in moves()) {
        let mut game = Game::new(&sudoku)?;
        let mut earlier = Vec::new();
        for next_move @ (_, cell, _) in moves {
            let before = game.clone();
            let refusal = game.givens().get(cell).map(|_| MoveError::Given(cell));
            prop_assert_eq!(make(&mut game, next_move).err(), refusal);
            if game.to_sudoku() != before.to_sudoku() {
                earlier.push(before);
            }
        }
        for before in earlier.into_iter().rev() {
            prop_assert!(game.undo());
            prop_assert_eq!(&game, &before);
        }
        prop_assert!(!game.undo());
    }

    #[test]
    fn hints_fix_every_mistake_and_then_solve_it(sudoku in any_puzzle(), moves in moves()) {
        let (mut game, solution) = (Game::new(&sudoku)?, sudoku.solve()?);
        moves.into_iter().for_each(|next_move| _ = make(&mut game, next_move));

        let entered = game.entries().filled().map(|(cell, digit)| Candidate { cell, digit });
        let wrong = entered.filter(|entry| solution.get(entry.cell) != Some(entry.digit));
        let mut listed = game.mistakes();
        listed.retain(|mistake| matches!(mistake, Mistake::WrongEntry(_)));
        prop_assert_eq!(listed, wrong.map(Mistake::WrongEntry).collect::<Vec<_>>());
        prop_assert_eq!(game.hint(), game.to_sudoku().hint());

        for mistake in game.mistakes().into_iter().take(2) {
            let (proof, mark) = (game.why(mistake)?.unwrap(), mistake.candidate());
            let mut end = proof.start;
            proof.steps.iter().try_for_each(|step| end.apply(step))?;
            let is_open = end.filled().get(mark.cell).is_none() && end.marks()[mark.cell].contains(mark.digit);
            prop_assert!(!is_open, "{mistake}");
        }
        follow_hints(&mut game, Order::Teacher);
        prop_assert_eq!((game.filled(), game.hint()?), (solution, Hint::Solved));
    }

    #[test]
    fn a_saved_game_goes_on_where_it_stopped(sudoku in any_puzzle(), moves in moves()) {
        let mut game = Game::new(&sudoku)?;
        moves.into_iter().for_each(|next_move| _ = make(&mut game, next_move));
        let loaded = Game::new(&parse(&game.to_sudoku().to_string()))?;
        prop_assert_eq!((loaded.givens(), loaded.entries()), (game.givens(), game.entries()));
        prop_assert_eq!(loaded.marks(), game.marks());
    }

    #[test]
    fn its_hints_are_the_steps_of_the_explanation(sudoku in any_puzzle()) {
        let steps: Vec<_> = sudoku.explain_in(Order::Rating)?.steps.into_iter().map(Hint::Step).collect();
        prop_assert_eq!(follow_hints(&mut Game::new(&sudoku)?, Order::Rating), steps);
    }
}

#[test]
fn marks_follow_the_entries_and_the_player() {
    let mut game = Game::new(&parse(EASY)).unwrap();
    let (start, first, second): (_, Cell, Cell) = (game.marks(), parse("r1c1"), parse("r1c2"));
    let (four, five) = (4, 5);
    assert_eq!(start, Marks::from(&CandidateGrid::new(&parse(EASY))));

    game.enter(first, five).unwrap();
    assert_eq!(game.marks()[first], ValueSet::only(five));
    assert!(start[second].contains(five) && !game.marks()[second].contains(five));
    game.erase(first).unwrap();
    assert_eq!(game.marks(), start);

    game.remove_mark(first, four).unwrap();
    assert_eq!(game.marks()[first], start[first].without(four));
    assert_eq!(game.mistakes(), [Mistake::MissingMark(parse("r1c1=4"))]);
    game.restore_mark(first, four).unwrap();
    assert_eq!((game.marks(), game.mistakes()), (start, vec![]));
}

#[test]
fn a_sukaku_keeps_the_marks_that_make_it_unique() {
    let mut game = Game::new(&sukaku(X_WING)).unwrap();
    let start = game.clone();
    assert_eq!(game.givens().clue_count(), 0);
    for cell in Cell::all() {
        (1..=9).for_each(|digit| game.restore_mark(cell, digit).unwrap());
    }
    assert_eq!(game, start);
    follow_hints(&mut game, Order::Teacher);
    assert_eq!(Ok(game.filled()), Solver::default().solve(&parse(X_WING)).map(Values::from));
}

#[test]
fn a_game_needs_one_solution_and_a_move_needs_a_cell_and_a_digit() {
    assert_eq!(Game::new(&parse(TWO_WAYS)), Err(SolveError::Multiple));
    let mut game = Game::new(&parse(EASY)).unwrap();
    for text in ["", "=", "r1c1", "r1c1=0", "r0c1=5", "r1c1=4=4", "é=é"] {
        assert!(matches!(game.play(text), Err(MoveError::Unreadable(_))), "{text}");
    }
    assert_eq!(game.play("r1c1=10"), Err(MoveError::Digit(10)));
    assert_eq!(game.play("r10c1=1"), Err(MoveError::Outside(parse("r10c1"))));
    game.play(" R1C1 = 4 ").unwrap();
    assert_eq!(game.entries().to_string(), format!("{:.<81}", 4));
}

#[test]
fn the_example_plays_a_whole_game() {
    let typed = format!("r1c1=3\ncheck\nhint\nundo\ncheck\nr1c2=1\nwhat\n{}", "step\n".repeat(200));
    let mut shown = Vec::new();
    example::play(typed.as_bytes(), &mut shown).unwrap();
    let shown = String::from_utf8(shown).unwrap();
    let words: Vec<_> = shown.lines().filter(|line| !line.starts_with(['+', '|'])).collect();
    let expected = [
        "Type a move such as r1c1=5, or hint, step, check or undo.",
        "Mistakes: 1",
        "The 3 entered in r1c1 is wrong.",
        "Mistakes: 0",
        "r1c2 is a given, and cannot be changed",
        "expected a cell and a digit, such as r5c3=9",
        "Solved!",
    ];
    assert_eq!(words, expected);
    let solution = Sudoku::generate(42).unwrap().solve().unwrap();
    assert!(shown.ends_with(&format!("{}\nSolved!\n", Boxed(solution.as_grid().unwrap()))));
}
