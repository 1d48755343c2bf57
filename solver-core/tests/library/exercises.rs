//! Positions to practise in, and the judging of answers.

use std::collections::HashSet;

use pretty_assertions::assert_eq;
use solver_core::compose::{Composer, Exercise, Judgement};
use solver_core::logic::Technique::{self, HiddenSingle, LastCell, NakedSingle};
use solver_core::logic::{Candidate, Effect, Mistake, Step};
use solver_core::{Budget, GaveUp, Square};

const SINGLES: [Technique; 3] = [LastCell, HiddenSingle, NakedSingle];

fn exercise(technique: Technique, seed: u64) -> Exercise {
    Exercise::generate(technique, seed, &mut Budget::default()).unwrap()
}

fn first_where(technique: Technique, is_fit: impl Fn(&Exercise) -> bool) -> Exercise {
    (0..100).map(|seed| exercise(technique, seed)).find(is_fit).unwrap()
}

fn removals(step: &Step) -> Vec<Candidate> {
    match &step.effect {
        Effect::Remove(removed) => removed.clone(),
        Effect::Place(_) => Vec::new(),
    }
}

/// The position's candidates that are in its solution, and those that are not.
fn candidates(exercise: &Exercise) -> (Vec<Candidate>, Vec<Candidate>) {
    let (position, marks) = (exercise.position(), exercise.position().marks());
    let open = Square::all(9).filter(|&cell| position.filled().get(cell).is_none());
    open.flat_map(|cell| marks[cell].into_iter().map(move |digit| Candidate { cell, digit }))
        .partition(|mark| position.solution().get(mark.cell) == Some(mark.digit))
}

#[test]
fn each_taught_technique_comes_soon_with_no_single_beside_it_and_all_its_steps_count() {
    for technique in Technique::taught() {
        let exercise = Exercise::generate(technique, 1, &mut Budget::new(200_000));
        let exercise = exercise.unwrap_or_else(|_| panic!("{technique} is too rare"));
        let steps_of =
            |technique| exercise.position().steps_of(technique, &mut Budget::default()).unwrap();
        assert!(!exercise.steps().is_empty());
        assert_eq!(exercise.steps().len(), steps_of(technique).len());
        if !SINGLES.contains(&technique) {
            assert_eq!(SINGLES.map(|single| steps_of(single).len()), [0; 3], "{technique}");
        }
        let solution = exercise.position().puzzle().solve().unwrap();
        assert_eq!(&solution, exercise.position().solution());
        for step in exercise.steps().iter().take(20) {
            assert!(matches!(exercise.judge(&step.effect), Judgement::Right(_)), "{step}");
        }
    }
}

#[test]
fn a_rare_technique_takes_few_puzzles_and_looks_new_with_each_seed() {
    for technique in [Technique::HiddenQuad, Technique::Jellyfish, Technique::AvoidableRectangle] {
        let givens = |seed| {
            let budget = &mut Budget::new(3 * Composer::NODES_AN_ATTEMPT);
            Exercise::generate(technique, seed, budget).unwrap().position().puzzle().to_string()
        };
        assert_eq!((0..30).map(givens).collect::<HashSet<_>>().len(), 30, "{technique}");
    }
}

#[test]
fn a_seed_gives_one_exercise_and_the_next_seed_another() {
    assert_eq!(exercise(Technique::XWing, 7), exercise(Technique::XWing, 7));
    assert_ne!(exercise(Technique::XWing, 7), exercise(Technique::XWing, 8));
}

#[test]
fn the_search_ends_with_its_budget() {
    let budget = &mut Budget::new(5 * Composer::NODES_AN_ATTEMPT);
    assert_eq!(Exercise::generate(Technique::DirectClaiming, 0, budget), Err(GaveUp));
}

#[test]
fn part_of_a_step_is_partial_and_two_steps_together_are_right() {
    let exercise = first_where(Technique::NakedPair, |exercise| {
        exercise.steps().len() == 1 && removals(&exercise.steps()[0]).len() > 1
    });
    let step = &exercise.steps()[0];
    assert_eq!(exercise.judge(&Effect::Remove(vec![removals(step)[0]])), Judgement::Partial(step));

    let exercise = first_where(Technique::Pointing, |exercise| exercise.steps().len() > 1);
    let both = Effect::Remove(exercise.steps().iter().flat_map(removals).collect());
    assert!(matches!(exercise.judge(&both), Judgement::Right(_)));
}

#[test]
fn every_candidate_is_judged_by_the_solution_and_then_by_the_technique() {
    let exercise = exercise(Technique::XWing, 3);
    let (right, wrong) = candidates(&exercise);
    let work: Vec<_> = exercise.steps().iter().flat_map(removals).collect();
    let with_the_step =
        |mark| Effect::Remove([removals(&exercise.steps()[0]), vec![mark]].concat());
    for mark in right {
        let judgement = exercise.judge(&with_the_step(mark));
        assert_eq!(judgement, Judgement::Wrong(Mistake::MissingMark(mark)));
    }
    for mark in wrong {
        let judgement = exercise.judge(&Effect::Place(mark));
        assert_eq!(judgement, Judgement::Wrong(Mistake::WrongEntry(mark)));
        if !work.contains(&mark) {
            assert_eq!(exercise.judge(&with_the_step(mark)), Judgement::OtherTechnique(vec![mark]));
        }
    }
}

#[test]
fn a_right_digit_counts_only_where_the_technique_places_it() {
    let exercise = exercise(NakedSingle, 3);
    let marks = exercise.position().marks();
    for mark in candidates(&exercise).0 {
        match exercise.judge(&Effect::Place(mark)) {
            Judgement::Right(step) => assert_eq!(step.effect, Effect::Place(mark)),
            judgement => {
                assert_eq!(judgement, Judgement::OtherTechnique(vec![mark]));
                assert!(marks[mark.cell].len() > 1);
            }
        }
    }
}

#[test]
fn to_place_the_digit_that_a_removal_leaves_is_to_find_the_step() {
    let leaves_one = |exercise: &Exercise| {
        let marks = exercise.position().marks();
        exercise.steps().iter().flat_map(removals).find(|mark| marks[mark.cell].len() == 2)
    };
    let exercise = first_where(Technique::XyWing, |exercise| leaves_one(exercise).is_some());
    let cell = leaves_one(&exercise).unwrap().cell;
    let digit = exercise.position().solution().get(cell).unwrap();
    let judgement = exercise.judge(&Effect::Place(Candidate { cell, digit }));
    assert!(matches!(judgement, Judgement::Right(_)));
}

#[test]
fn an_answer_that_changes_nothing_is_blank() {
    let exercise = exercise(Technique::Pointing, 0);
    let cell =
        Square::all(9).find(|&cell| exercise.position().filled().get(cell).is_some()).unwrap();
    let marks: Vec<_> = (1..=9).map(|digit| Candidate { cell, digit }).collect();
    for answer in [Effect::Place(marks[0]), Effect::Remove(marks), Effect::Remove(Vec::new())] {
        assert_eq!(exercise.judge(&answer), Judgement::Blank);
    }
}
