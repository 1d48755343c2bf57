//! Other boards: the engine against its twins, the generator, and the hints.

use fixtures::{corpus, parse};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use solver_core::boards::Variant::*;
use solver_core::boards::*;
use solver_core::compose::Symmetry;
use solver_core::logic::Level;
use solver_core::{Budget, GaveUp, Rng, Sudoku, shuffle};

use crate::naive_board;
use crate::strategies::{puzzles, seeded};

pub fn kind(size: &str, variants: &[Variant]) -> Kind {
    Kind::new(parse(size), variants.to_vec()).unwrap()
}

pub fn generated(size: &str, variants: &[Variant], level: Option<Level>) -> Board {
    let mut request = Request::new(kind(size, variants));
    request.level = level;
    Generator::new(request, 1).unwrap().puzzle(0, &mut Budget::default()).unwrap()
}

/// A small board with some of every rule. Most fit one full grid, and the rest are as they fall.
pub fn random_board(seed: u64) -> Board {
    let rng = &mut Rng::new(seed, 0);
    let mut below = |bound: usize| rng.word() as usize % bound;
    let size = ["2x2", "2x3", "3x2", "2x3"][below(4)];
    let variants = [&[][..], &[Jigsaw], &[Diagonal], &[AntiKnight]][below(4)];
    let mut request = Request::new(kind(size, variants));
    request.clues = Some(request.kind.size().side().pow(2));
    let mut board =
        Generator::new(request, seed).unwrap().puzzle(0, &mut Budget::default()).unwrap();

    let (side, full) = (board.side(), board.givens().clone());
    let givens = full.as_slice().iter().map(|&value| if below(6) == 0 { value } else { 0 });
    board.set_givens(Values::new(givens.collect()).unwrap()).unwrap();
    let mut squares = Vec::from_iter(full.filled().map(|(square, _)| square));
    let is_near = below(2) == 0;
    for start in 0..below(3 * side) {
        // Cages of neighbours make innies and outies, and scattered ones overlap.
        if !is_near {
            shuffle(&mut squares, &mut Rng::new(seed, start as u64));
        }
        let mut cells =
            Vec::from_iter(squares.iter().copied().cycle().skip(3 * start).take(2 + below(2)));
        cells.sort_by_key(|&it| full[it]);
        cells.dedup_by_key(|it| full[*it]);
        let sum =
            cells.iter().map(|&it| u32::from(full[it])).sum::<u32>() + u32::from(below(40) == 0);
        match below(8) {
            0 => board.add_rule(Rule::ExtraRegion(cells)),
            1 => board.add_rule(Rule::Cage(cells, None)),
            2 => board.allow_only(cells[0], &[full[cells[0]], 1 + below(side) as u8]),
            _ => board.add_rule(Rule::Cage(cells, Some(sum))),
        }
        .unwrap();
    }
    if below(20) == 0 {
        board.add_rule(Rule::AntiKing).unwrap();
    }
    board
}

fn all_solutions(board: &Board, limit: usize) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    let keep = &mut |solution: Values| found.push(solution.as_slice().to_vec());
    board.each_solution(limit as u64, &mut Budget::default(), keep).unwrap();
    found.sort();
    found
}

/// Checks each step against the solution, and returns the explanation.
fn soundly_explained(board: &Board) -> Explanation {
    let explanation = board.explain(&mut Budget::default()).unwrap();
    let solution = &explanation.solution;
    for step in &explanation.steps {
        let is_sound = match &step.effect {
            Effect::Place(square, value) => solution[*square] == *value,
            Effect::Remove(removed) => removed.iter().all(|&(at, value)| solution[at] != value),
        };
        assert!(is_sound, "{step}\n{board}");
    }
    let placed =
        explanation.steps.iter().filter(|it| matches!(it.effect, Effect::Place(..))).count();
    let is_finished = placed + board.givens().filled().count() == board.side().pow(2);
    assert_eq!(is_finished, explanation.level != Level::Extreme);
    explanation
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn on_classic_puzzles_it_counts_as_the_lanes_do(puzzle in puzzles(22..=40)) {
        let board = Board::from(Values::from(&puzzle));
        prop_assert_eq!(board.count(40, &mut Budget::default()), Sudoku::from(puzzle).count(40));
        let solution = board.solve(&mut Budget::default()).ok().and_then(|it| it.to_grid());
        prop_assert_eq!(solution, Sudoku::from(puzzle).solve().ok());
    }

    #[test]
    fn on_any_rules_it_finds_what_backtracking_finds(seed: u64) {
        let board = random_board(seed);
        let (found, expected) = (all_solutions(&board, 50), naive_board::solutions(&board, 50));
        prop_assert_eq!(found.len(), expected.len(), "{}", board);
        prop_assert!(found.len() == 50 || found == expected);
        prop_assert!(found.windows(2).all(|pair| pair[0] != pair[1]));
        for solution in &found {
            prop_assert_eq!(board.verify(&Values::new(solution.clone()).unwrap()), Ok(()));
        }
        if found.len() == 1 {
            soundly_explained(&board);
        }
    }
}

#[test]
fn empty_boards_have_the_known_numbers_of_grids() {
    let count =
        |size, variants| kind(size, variants).empty_board().count(1000, &mut Budget::default());
    assert_eq!(count("2x2", &[]), Ok(288));
    assert_eq!(count("2x2", &[Diagonal]), Ok(48));
    assert_eq!(count("2x2", &[AntiKing]), Ok(0));
}

#[test]
fn a_cage_with_too_many_combinations_is_still_held_to_its_sum() {
    let mut request = Request::new(kind("4x5", &[]));
    request.clues = Some(400);
    let mut board = Generator::new(request, 1).unwrap().puzzle(0, &mut Budget::default()).unwrap();
    let full = board.givens().clone();
    board.set_givens(Values::new([&[0; 20], &full.as_slice()[20..]].concat()).unwrap()).unwrap();
    let cells = Vec::from_iter((0..10).map(|column| Square { row: 0, column }));
    let sum: u32 = cells.iter().map(|&it| u32::from(full[it])).sum();
    for (sum, expected) in [(sum, Ok(full)), (sum + 1, Err(SolveError::Unsolvable))] {
        let mut board = board.clone();
        board.add_rule(Rule::Cage(cells.clone(), Some(sum))).unwrap();
        assert_eq!(board.solve(&mut Budget::default()), expected);
    }
}

#[test]
fn a_conflict_names_its_rule_and_its_cells() {
    let conflict = |line: &str, variants| {
        Board::parse(line, &kind("2x2", variants)).unwrap().validate().unwrap_err().to_string()
    };
    assert_eq!(conflict("1....1..........", &[]), "1 appears twice in box 1 (r1c1 and r2c2)");
    assert_eq!(
        conflict("1..............1", &[Diagonal]),
        "1 appears twice in the falling diagonal (r1c1 and r4c4)"
    );
    assert_eq!(
        conflict("3.....3.........", &[AntiKnight]),
        "3 appears twice in cells a knight's move apart (r1c1 and r2c3)"
    );
}

#[test]
fn a_rule_that_does_not_fit_the_board_is_refused() {
    let at = |row, column| Square { row, column };
    let refusal = |cells: Vec<Square>, sum| {
        Board::new(parse("2x2")).add_rule(Rule::Cage(cells, sum)).unwrap_err()
    };
    assert_eq!(refusal(vec![at(0, 4)], None), BoardError::Outside(at(0, 4)));
    assert_eq!(refusal(vec![at(1, 1), at(0, 0), at(1, 1)], None), BoardError::Twice(at(1, 1)));
    assert_eq!(
        refusal((0..5).map(|it| at(it / 4, it % 4)).collect(), None),
        BoardError::Crowded(at(0, 0))
    );
    assert_eq!(refusal(vec![at(0, 0)], Some(u32::MAX)), BoardError::Sum(at(0, 0)));
    assert_eq!(Kind::new(parse("2x3"), [Windoku]), Err(BoardError::NoWindows));
}

#[test]
fn running_out_of_budget_is_not_having_no_solution() {
    let empty = kind("3x3", &[Diagonal]).empty_board();
    assert_eq!(empty.solve(&mut Budget::new(3)), Err(SolveError::GaveUp(GaveUp)));
    assert_eq!(empty.solve(&mut Budget::default()), Err(SolveError::Multiple));
}

#[test]
fn each_kind_is_generated_with_one_solution_and_the_level_asked_for() {
    let requests: [(_, &[_], _); 11] = [
        ("2x2", &[], Level::Beginner),
        ("3x2", &[Diagonal], Level::Easy),
        ("2x3", &[Jigsaw, Killer], Level::Medium),
        ("2x4", &[AntiKing], Level::Medium),
        ("3x3", &[AntiKnight, Windoku], Level::Medium),
        ("3x3", &[Diagonal], Level::Hard),
        ("3x3", &[Jigsaw], Level::Expert),
        ("3x3", &[Killer], Level::Easy),
        ("3x3", &[Killer], Level::Hard),
        ("3x4", &[Killer], Level::Medium),
        ("4x4", &[], Level::Easy),
    ];
    let mut used = std::collections::HashSet::new();
    for (size, variants, level) in requests {
        let board = generated(size, variants, Some(level));
        let explanation = soundly_explained(&board);
        assert_eq!(explanation.level, level, "{board}");
        assert_eq!(board.variant_names(), Vec::from_iter(variants.iter().map(|it| it.name())));
        used.extend(explanation.steps.iter().map(|step| step.technique));
    }
    assert_eq!(used, Technique::all().collect());
}

#[test]
fn a_seed_gives_these_boards_for_ever() {
    let boards = [
        generated("2x3", &[], None),
        generated("2x3", &[Jigsaw], None),
        generated("2x2", &[Killer], None),
    ];
    for board in &boards {
        assert_eq!(naive_board::solutions(board, 2).len(), 1);
    }
    insta::assert_snapshot!(fixtures::lines(boards));
}

#[test]
fn clues_can_be_counted_and_arranged() {
    let mut request = Request::new(kind("2x3", &[]));
    (request.symmetry, request.clues) = (Symmetry::HalfTurn, Some(14));
    let board =
        Generator::new(request.clone(), 1).unwrap().puzzle(3, &mut Budget::default()).unwrap();
    let is_clue = Vec::from_iter(board.givens().as_slice().iter().map(|&value| value != 0));
    assert!(is_clue.iter().eq(is_clue.iter().rev()) && board.givens().filled().count() == 14);

    request.clues = Some(13);
    assert_eq!(Generator::new(request, 1).unwrap_err(), Impossible::Clues(13));
    let no_room = Generator::new(Request::new(kind("2x2", &[AntiKing])), 1);
    assert_eq!(no_room.unwrap_err(), Impossible::NoGrid);
}

#[test]
fn a_hint_goes_on_from_the_entries_or_names_a_wrong_one() {
    let mut board = Board::parse("1......2.3....4.", &kind("2x2", &[])).unwrap();
    let mut hint_after = |entries: &str| {
        board
            .set_entries(Board::parse(entries, &kind("2x2", &[])).unwrap().givens().clone())
            .unwrap();
        board.hint(&mut Budget::default()).unwrap().to_string()
    };
    assert_eq!(hint_after(".23............."), "Hidden Single: In row 1, only r1c4 can take 4.");
    assert_eq!(hint_after(".4.............."), "The 4 entered in r1c2 is wrong.");
    assert_eq!(hint_after("1234341243212143"), "solved");
}

#[test]
fn the_values_or_steps_of_another_size_end_the_positions() {
    let (small, large) = (generated("2x2", &[], None), generated("2x3", &[], None));
    let steps = soundly_explained(&large).steps;
    assert_eq!(large.positions(large.givens().clone(), &steps).len(), steps.len());
    assert!(small.positions(small.givens().clone(), &steps).len() < steps.len());
    assert_eq!(large.positions(small.givens().clone(), &steps), []);
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn the_public_boards_have_their_solutions_and_sound_explanations() {
    for (name, count) in [("variants", 33), ("killers", 41)] {
        let text = corpus(&format!("boards/{name}.jsonl"));
        let boards = Board::read(text.as_bytes(), &Kind::default());
        let solutions =
            Vec::from_iter(boards.map(|it| soundly_explained(&it.unwrap()).solution.to_string()));
        assert_eq!(solutions, Vec::from_iter(corpus(&format!("boards/{name}.expected")).lines()));
        assert_eq!(solutions.len(), count);
    }
    for number in 0..20 {
        let text = corpus(&format!("boards/25x25/inst25x25_45_{number}.txt"));
        let board = Board::parse(&text, &kind("5x5", &[])).unwrap();
        assert_eq!(board.verify(&board.solve_any(&mut Budget::default()).unwrap().0), Ok(()));
    }
}
