//! Random grids for the property tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use solver_core::{Budget, Cell, Digit, Grid, Rng, random_grid, shuffle};

/// How many cases a test tries: all of them if `THOROUGH` is set, as `just slow` does, and otherwise
/// a fifth. `PROPTEST_CASES` gives every test one number instead.
pub fn cases(all: u32) -> u32 {
    let usual = if std::env::var_os("THOROUGH").is_some() { all } else { all.div_ceil(5) };
    std::env::var("PROPTEST_CASES").map_or(usual, |cases| fixtures::parse(&cases))
}

/// The same cases on every run, so that a failure is never a matter of luck.
pub fn seeded(all: u32) -> ProptestConfig {
    let (cases, rng_seed) = (cases(all), RngSeed::Fixed(81));
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A full grid cut down to some clues, one in three with a typo. All four verdicts are common.
pub fn puzzle(seed: u64, clues: usize) -> Grid {
    let mut rng = Rng::new(seed, 0);
    let mut grid = random_grid(&mut rng, &mut Budget::default()).unwrap();
    let mut cells: Vec<_> = Cell::all().collect();
    shuffle(&mut cells, &mut rng);
    for &cell in &cells[clues..] {
        grid[cell] = None;
    }
    if seed.is_multiple_of(3) {
        grid[cells[0]] = Digit::new((rng.word() % 9) as u8 + 1);
    }
    grid
}

pub fn puzzles(clues: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Grid> {
    (any::<u64>(), clues).prop_map(|(seed, clues)| puzzle(seed, clues))
}
