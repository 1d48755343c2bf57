//! The tuned lanes against their plain twin, which the elective "Making it fast" builds.

use elective_speed_5::solve_many;
use fixtures::{CLASHING, DEAD, HARD, HARDEST, NO_PLACE, SEVENTEEN, TWO_WAYS, parse};
use solver_core::course::Verdict;
use solver_core::engine::Engine;
use solver_core::lanes::{Lanes, SimdLevel};
use solver_core::symmetry::Transformation;
use solver_core::{Budget, Grid, Rng, verify};

use crate::strategies::puzzle;

#[test]
fn the_plain_lanes_solve_just_what_the_tuned_ones_do() {
    let named = [CLASHING, DEAD, NO_PLACE, TWO_WAYS, HARD, HARDEST, SEVENTEEN];
    let grid = |seed: u64| match seed % 2 {
        0 => Transformation::random(&mut Rng::new(seed, 1))
            .apply(&parse(named[seed as usize % named.len()])),
        _ => puzzle(seed, 24 + seed as usize % 23),
    };
    let grids: Vec<Grid> = (0..200).map(grid).collect();
    let answers = solve_many(&grids, &mut Budget::default()).unwrap();
    assert_eq!(answers.len(), grids.len());
    for level in SimdLevel::available() {
        let verdicts = Lanes::at(level).unwrap().verdicts(&grids, Budget::DEFAULT_NODES);
        let mut kinds = [0; 4];
        for ((grid, &answer), verdict) in grids.iter().zip(&answers).zip(verdicts) {
            let (kind, agrees) = match verdict.unwrap() {
                Verdict::Invalid(_) => (0, answer.is_none()),
                Verdict::Unsolvable => (1, answer.is_none()),
                Verdict::Unique(solution) => (2, answer == Some(solution)),
                Verdict::Multiple => {
                    (3, answer.is_some_and(|solution| verify(grid, &solution).is_ok()))
                }
            };
            assert!(agrees, "{level} on {grid}");
            kinds[kind] += 1;
        }
        assert!(kinds.iter().all(|&count| count >= 10), "too few of some verdict: {kinds:?}");
    }
}
