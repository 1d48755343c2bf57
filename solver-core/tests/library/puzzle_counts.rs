//! Uniform grids, and the counts of puzzles that rest on them.

use std::collections::HashMap;
use std::hash::Hash;

use pretty_assertions::assert_eq;
use solver_core::census::*;
use solver_core::{Digit, Rng, validate};

/// How many standard deviations Pearson's statistic is above its mean, for outcomes that should
/// have these chances.
fn surprise<T: Hash + Eq>(chances: &HashMap<T, f64>, draws: impl Iterator<Item = T>) -> f64 {
    let mut seen: HashMap<&T, f64> = chances.keys().map(|outcome| (outcome, 0.0)).collect();
    let count = draws.map(|outcome| *seen.get_mut(&outcome).unwrap() += 1.0).count() as f64;
    let term = |(outcome, seen): (&T, f64)| {
        (seen - count * chances[outcome]).powi(2) / (count * chances[outcome])
    };
    let freedom = chances.len() as f64 - 1.0;
    (seen.into_iter().map(term).sum::<f64>() - freedom) / (2.0 * freedom).sqrt()
}

fn draws(shape: Shape, count: usize) -> impl Iterator<Item = Vec<Digit>> {
    let (mut grids, mut rng) = (UniformGrids::new(shape), Rng::new(1, 0));
    (0..count).map(move |_| grids.draw(&mut rng))
}

#[test]
fn every_small_grid_is_as_likely_as_any_other() {
    use elective_census_5::{each_standard_grid, standard_form};

    let all: HashMap<_, _> = draws(Shape::Four, 5000).map(|grid| (grid, 1.0 / 288.0)).collect();
    assert_eq!(all.len(), 288);
    assert!(surprise(&all, draws(Shape::Four, 50_000)).abs() < 3.0);

    let mut standard = HashMap::new();
    each_standard_grid(Shape::Six, &mut |board| {
        _ = standard.insert(board.digits(), 1.0 / 39_168.0)
    });
    let relabelled = draws(Shape::Six, 200_000).map(|grid| standard_form(Shape::Six, &grid));
    assert!(surprise(&standard, relabelled).abs() < 3.0);
}

#[test]
fn a_uniform_grid_depends_on_its_seed_alone() {
    let grid = uniform_grid(&mut Rng::new(42, 0));
    assert_eq!((validate(&grid), grid.clue_count()), (Ok(()), 81));
    assert_eq!(uniform_grid(&mut Rng::new(42, 0)), grid);
    assert_eq!(
        grid.to_string(),
        "165942738983567124472813956836451297524798361719236485348125679251679843697384512"
    );
}

#[test]
fn the_puzzles_of_four_by_four_are_counted_exactly() {
    assert_eq!(Puzzles::Unique.on_four_by_four().iter().sum::<u64>(), 13_579_680);
    assert_eq!(Puzzles::Minimal.on_four_by_four()[3..8], [0, 25_728, 58_368, 1_536, 0]);
}

fn estimate(which: Puzzles, shape: Shape, seed: u64, grids: u32, threads: usize) -> PuzzleEstimate {
    let mut sampling = Sampling::default();
    (sampling.seed, sampling.grids, sampling.threads) = (seed, grids, threads);
    which.estimate(shape, sampling, |_| {}).unwrap()
}

#[test]
#[ignore = "slow"]
fn there_the_estimates_are_unbiased_and_their_margins_hold_nineteen_times_in_twenty() {
    for which in [Puzzles::Unique, Puzzles::Minimal] {
        let exact = which.on_four_by_four();
        let total = exact.iter().sum::<u64>() as f64;
        let covers = |&seed: &u64| estimate(which, Shape::Four, seed, 100, 1).total.covers(total);
        let covered = (0..100).filter(covers).count();
        assert!((88..100).contains(&covered), "{which:?}: {covered}");
        // Those of six clues are found only by the long walk.
        for (guess, count) in estimate(which, Shape::Four, 0, 5000, 1).by_clues.iter().zip(exact) {
            let is_near = (guess.mean - count as f64).abs() <= 2.0 * guess.margin;
            assert!(is_near || count < 1000, "{guess} for {count}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn an_estimate_is_the_same_at_any_thread_count_and_near_berthiers() {
    let guess = estimate(Puzzles::Minimal, Shape::Nine, 0, 60, 2);
    assert!(guess.total.covers(3.1055e37) && guess.total.margin < 2e37, "{}", guess.total);
    let unique = |threads| estimate(Puzzles::Unique, Shape::Nine, 0, 200, threads);
    assert_eq!(unique(1), unique(3));
    assert_eq!(Puzzles::Unique.estimate(Shape::Six, Sampling::default(), |_| {}), None);
}
