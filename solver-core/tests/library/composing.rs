//! Puzzles made to order.

use fixtures::parse;
use pretty_assertions::assert_eq;
use solver_core::compose::{Composer, Impossible, Request, Symmetry};
use solver_core::engine::Lessons;
use solver_core::lanes::Lanes;
use solver_core::logic::{Level, Technique};
use solver_core::{Budget, Cell, GaveUp, Grid, Solver, Square};

use crate::soundness::checked_grade;

fn composer(set: impl FnOnce(&mut Request)) -> Result<Composer, Impossible> {
    let mut request = Request::default();
    set(&mut request);
    Composer::new(request, 9)
}

fn four(set: impl FnOnce(&mut Request)) -> [Grid; 4] {
    let puzzles =
        composer(set).unwrap().puzzles(0..4, &mut Lanes::new(), Budget::DEFAULT_NODES, |_| {});
    <[_; 4]>::try_from(puzzles).unwrap().map(|puzzle| *puzzle.unwrap().as_classic().unwrap())
}

#[test]
fn levels_ratings_and_techniques_are_met() {
    for level in Level::all() {
        assert_eq!(
            four(|request| request.level = Some(level)).map(|puzzle| checked_grade(&puzzle).level),
            [level; 4]
        );
    }
    let range = parse("4.2")..=parse("4.5");
    for puzzle in four(|request| request.rating = Some(range.clone())) {
        assert!(range.contains(&checked_grade(&puzzle).rating));
    }
    for grade in
        four(|request| request.needs = Some(Technique::XWing)).map(|puzzle| checked_grade(&puzzle))
    {
        assert!(grade.count(Technique::XWing) > 0 && grade.level == Level::Medium);
    }
}

#[test]
fn clues_follow_the_symmetry_and_no_orbit_can_be_spared() {
    let images = [
        "r1c2",
        "r9c8",
        "r2c9 r8c1 r9c8",
        "r1c8",
        "r9c2",
        "r1c8 r9c2 r9c8",
        "r2c1",
        "r8c9",
        "r2c1 r8c9 r9c8",
    ];
    for (symmetry, images) in Symmetry::all().zip(images) {
        let mut expected: Vec<Square> = images.split(' ').chain(["r1c2"]).map(parse).collect();
        expected.dedup();
        expected.sort();
        assert_eq!(
            (symmetry.orbit(parse("r1c2"), 9), symmetry.name().parse()),
            (expected, Ok(symmetry))
        );
        let [puzzle, ..] = four(|request| request.symmetry = symmetry);
        assert!(Solver::default().solve(&puzzle).is_ok());
        for cell in Cell::all().filter(|&cell| puzzle[cell].is_some()) {
            let mut thinner = puzzle;
            assert!(
                symmetry
                    .orbit(cell.into(), 9)
                    .into_iter()
                    .filter_map(Square::to_cell)
                    .all(|cell| thinner[cell].take().is_some())
            );
            assert_eq!(Solver::default().count(&thinner, 2), Ok(2));
        }
    }
}

#[test]
fn digging_stops_at_the_number_of_clues() {
    for (symmetry, clues) in
        [(Symmetry::None, 23), (Symmetry::HalfTurn, 35), (Symmetry::QuarterTurn, 81)]
    {
        for puzzle in four(|request| (request.symmetry, request.clues) = (symmetry, Some(clues))) {
            assert_eq!((puzzle.clue_count(), Solver::default().count(&puzzle, 2)), (clues, Ok(1)));
        }
    }
}

#[test]
fn a_puzzle_depends_on_neither_the_engine_nor_its_neighbours() {
    let set = |request: &mut Request| {
        (request.symmetry, request.level) = (Symmetry::HalfTurn, Some(Level::Medium))
    };
    assert_eq!(
        composer(set).unwrap().puzzles(2..3, &mut Lessons, u64::MAX, |_| {}),
        [Ok(four(set)[2].into())]
    );
}

#[test]
fn one_puzzle_is_the_same_as_in_a_batch() {
    let requests: [fn(&mut Request); 3] = [
        |_| {},
        |request| request.symmetry = Symmetry::Diagonal,
        |request| request.level = Some(Level::Hard),
    ];
    for set in requests {
        assert_eq!(composer(set).unwrap().puzzle(3), Ok(four(set)[3].into()));
    }
}

#[test]
fn the_first_attempt_is_the_lessons_puzzle() {
    let lessons = [0, 1, 2, 3].map(|index| Solver::default().generate(9, index).unwrap());
    assert_eq!(four(|_| {}), lessons);
    assert_eq!(four(|request| request.rating = Some(parse("0")..=parse("20"))), lessons);
}

#[test]
fn what_is_plainly_impossible_is_refused() {
    let refusals = [
        composer(|request| request.clues = Some(16)),
        composer(|request| request.clues = Some(1000)),
        composer(|request| (request.clues, request.symmetry) = (Some(30), Symmetry::QuarterTurn)),
        composer(|request| request.rating = Some(parse("6.3")..=parse("6.4"))),
        composer(|request| {
            (request.rating, request.level) = (Some(parse("1")..=parse("3")), Some(Level::Extreme))
        }),
        composer(|request| {
            (request.needs, request.level) = (Some(Technique::XWing), Some(Level::Easy))
        }),
        composer(|request| request.needs = Some(Technique::DirectClaiming)),
    ];
    let expected = [
        "a puzzle with one solution has from 17 to 81 clues, not 16",
        "a puzzle with one solution has from 17 to 81 clues, not 1000",
        "30 clues cannot have quarter-turn symmetry",
        "no puzzle on the scale rates from 6.3 to 6.4",
        "extreme puzzles rate 7.6 or more, which leaves none of the ratings asked for",
        "a puzzle that needs x-wing rates at least 3.2, which is harder than was asked for",
        "no puzzle needs direct-claiming, since an easier step always does the same",
    ];
    assert_eq!(refusals.map(|refusal| refusal.unwrap_err().to_string()), expected);
}

#[test]
fn what_is_too_rare_ends_at_the_first_puzzle_whose_budget_runs_out() {
    let (composer, mut attempts) = (composer(|request| request.clues = Some(17)).unwrap(), 0);
    let puzzles =
        composer.puzzles(0..5, &mut Lanes::new(), 100 * Composer::NODES_AN_ATTEMPT, |run| {
            attempts += run
        });
    assert_eq!(puzzles, [Err(GaveUp)]);
    assert!((50..=100).contains(&attempts));
}

#[test]
fn with_only_a_symmetry_every_index_gets_an_answer_whatever_the_budget() {
    let composer = composer(|request| request.symmetry = Symmetry::HalfTurn).unwrap();
    assert_eq!(composer.puzzles(0..300, &mut Lanes::new(), 1, |_| {}), vec![Err(GaveUp); 300]);
}
