//! The named techniques are sound, and the teacher takes only steps that are there and that help.

use fixtures::{HARDEST, TWO_WAYS, parse};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use solver_core::compose::{Composer, Request};
use solver_core::logic::Technique::*;
use solver_core::logic::*;
use solver_core::{
    Budget, CandidateGrid, Cell, Digit, Game, GaveUp, Grid, Marks, Rng, Solver, Square, Sudoku,
};

use crate::soundness::{check, position, position_with};
use crate::strategies::seeded;

/// A puzzle that singles, locked candidates and sets do not finish.
fn hard_puzzle(seed: u64) -> Grid {
    let mut request = Request::default();
    request.rating = Some(parse("4.0")..=parse("8.5"));
    *Composer::new(request, seed).unwrap().puzzle(0).unwrap().as_classic().unwrap()
}

fn steps_of(technique: Technique, position: &Position) -> Vec<Step> {
    position.steps_of(technique, &mut Budget::default()).unwrap()
}

fn teacher_path(position: &Position) -> Vec<Step> {
    position.path(Order::Teacher, &mut Budget::default()).unwrap()
}

fn is_removal(step: &Step) -> bool {
    matches!(step.effect, Effect::Remove(_))
}

/// Whether the search for a step's technique finds all that it does.
fn is_there(step: &Step, position: &Position) -> bool {
    let found = steps_of(step.technique, position);
    let removes = |mark| {
        found.iter().any(|step| matches!(&step.effect, Effect::Remove(all) if all.contains(mark)))
    };
    match &step.effect {
        Effect::Remove(struck) => struck.iter().all(removes),
        placement => found.iter().any(|step| step.effect == *placement),
    }
}

fn check_every_technique(position: &Position) {
    for step in Technique::taught().flat_map(|technique| steps_of(technique, position)) {
        check(position, &step, position.solution());
        assert!(step.to_string().contains(&step.effect.to_string()) || !is_removal(&step));
    }
}

#[test]
fn a_naked_single_is_told_as_one() {
    let puzzle =
        "564782391839...527721...846975831264182...93534625971829....4.341....6.2653428179";
    let sudoku: Sudoku = parse(puzzle);
    assert_eq!(sudoku.hint().unwrap().to_string(), "Naked Single (2.3): r3c5 can take only 9.");
    assert!(sudoku.hint_in(Order::Rating).unwrap().to_string().starts_with("Direct Hidden Pair"));
}

#[test]
fn a_w_wing_is_found_where_a_shorter_chain_does_the_same() {
    let puzzle =
        "629.38...8..951236513..6..8.86.....3.9...7.622..6..4...6.81432.1.2........8..2..1";
    let chains: Vec<_> =
        steps_of(WWing, &position(&parse(puzzle))).iter().map(Step::eureka).collect();
    assert_eq!(chains, [Some("(7=4)r2c2-(4)r2c3=r5c3-(4=7)r4c1 => r6c2<>7".to_string())]);
}

#[test]
fn expert_puzzles_take_named_patterns_and_far_fewer_removals() {
    let mut request = Request::default();
    request.level = Some(Level::Expert);
    let (composer, mut ours, mut theirs) = (Composer::new(request, 17).unwrap(), 0, 0);
    for index in 0..100 {
        let budget = &mut Budget::default();
        let start = composer.puzzle(index).unwrap().position().unwrap();
        let path = teacher_path(&start);
        assert!(path.iter().all(|step| Technique::taught().any(|taught| taught == step.technique)));
        ours += path.iter().filter(|step| is_removal(step)).count();
        start.grade(budget, |step| theirs += usize::from(is_removal(step))).unwrap();
    }
    assert!(ours * 100 <= theirs * 60, "{ours} against {theirs}");
}

#[test]
fn where_no_pattern_has_a_name_the_teacher_takes_a_net() {
    let start = position(&parse(HARDEST));
    let steps = start.steps_to_a_digit(Order::Teacher, &mut Budget::default()).unwrap();
    start.along(&steps).for_each(|(at, step)| check(&at, step, start.solution()));
    assert!(steps.iter().any(|step| step.technique == NestedChain));
    assert!(!is_removal(steps.last().unwrap()));
    assert_eq!(start.steps_to_a_digit(Order::Teacher, &mut Budget::new(1_000)), Err(GaveUp));
}

/// The rectangle of this puzzle's two solutions is ruled out by the marks alone.
#[test]
fn a_rectangle_that_only_the_puzzles_own_marks_break_is_not_deadly() {
    let puzzle: Grid = parse(TWO_WAYS);
    let unique_without = |(cell, digit)| {
        let mut marks = CandidateGrid::new(&puzzle);
        marks[cell] = marks[cell].without(digit);
        position_with(puzzle, &Marks::from(&marks)).ok()
    };
    let mut marks = Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit)));
    let start = marks.find_map(unique_without).unwrap();
    start.along(&teacher_path(&start)).for_each(|(at, _)| check_every_technique(&at));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_step_of_every_technique_is_sound_on_the_way_to_the_solution(seed: u64) {
        let start = position(&hard_puzzle(seed));
        for (at, _) in start.along(&teacher_path(&start)).filter(|(_, step)| is_removal(step)) {
            check_every_technique(&at);
        }
    }

    /// The marks make the puzzle unique where its givens do not, as in a Sukaku.
    #[test]
    fn and_among_any_marks(seed: u64, thinning in 3..9_u32) {
        let mut puzzle = hard_puzzle(seed);
        let (solution, mut rng) = (Solver::default().solve(&puzzle)?, Rng::new(seed, 1));
        let dropped = Cell::all().find(|&cell| puzzle[cell].is_some()).unwrap();
        puzzle[dropped] = None;
        let mut marks = CandidateGrid::new(&puzzle);
        let start = loop {
            for cell in Cell::all() {
                let is_kept = |&digit: &_| solution[cell] == Some(digit) || rng.word() % thinning > 0;
                marks[cell] = marks[cell].into_iter().filter(is_kept).collect();
            }
            if let Ok(start) = position_with(puzzle, &Marks::from(&marks)) {
                break start;
            }
        };
        start.along(&teacher_path(&start)).step_by(9).for_each(|(at, _)| check_every_technique(&at));
    }

    #[test]
    fn each_of_the_teachers_steps_is_there_without_those_that_it_left_out(seed: u64) {
        let mut at = position(&hard_puzzle(seed));
        for step in teacher_path(&at) {
            check(&at, &step, at.solution());
            let is_named = Technique::taught().any(|taught| taught == step.technique);
            prop_assert!(!is_named || is_there(&step, &at), "{step}\n{:?}", at.marks());
            let singles = [LastCell, HiddenSingle, NakedSingle].map(|single| steps_of(single, &at));
            prop_assert!(!is_removal(&step) || singles.iter().all(Vec::is_empty), "{step}");
            at.apply(&step).unwrap();
        }
        prop_assert!(at.is_solved());
    }

    #[test]
    fn a_game_that_follows_the_teacher_is_mended_and_finished(seed: u64) {
        let mut game = Game::new(&Sudoku::from(hard_puzzle(seed)))?;
        let mut open = Square::all(9).filter(|&cell| game.marks()[cell].len() > 1);
        let (one, other) = (open.next().unwrap(), open.last().unwrap());
        let right = |cell| Candidate { cell, digit: game.solution().get(cell).unwrap() };
        let (struck, missed) = (right(one), right(other));
        let digit = game.marks()[other].without(missed.digit).first().unwrap();
        let wrong = Candidate { cell: other, digit };
        game.remove_mark(one, struck.digit)?;
        game.enter(other, digit)?;
        prop_assert_eq!(game.hint()?.mistake(), Some(Mistake::MissingMark(struck)));
        for mistake in [Mistake::MissingMark(struck), Mistake::WrongEntry(wrong)] {
            let Refutation { start, steps, .. } = game.why(mistake)?.unwrap();
            let mut at = start;
            for step in &steps {
                check(&at, step, game.solution());
                at.apply(step).unwrap();
            }
            match mistake {
                Mistake::WrongEntry(_) => prop_assert!(!at.marks()[other].contains(digit)),
                _ => prop_assert_eq!(at.filled().get(one), Some(struck.digit)),
            }
        }
        while !game.is_solved() {
            game.follow(&game.hint()?)?;
        }
        prop_assert_eq!(game.why(Mistake::WrongEntry(wrong))?, None);
    }
}
