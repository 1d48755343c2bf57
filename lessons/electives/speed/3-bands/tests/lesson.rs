//! Lesson speed-3: a digit's places in a band.

use elective_speed_3::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// The named puzzles, the empty grid, and some disguises.
fn puzzles() -> Vec<Grid> {
    let named = [EASY, MEDIUM, HARD, HARDEST, SEVENTEEN, DEAD, NO_PLACE, CLASHING, TWO_WAYS];
    let mut rng = Rng::new(7, 0);
    let disguised = named.map(|text| disguise(&parse(text), &mut rng));
    [&named.map(parse)[..], &disguised, &[Grid::EMPTY]].concat()
}

/// What a solver answers, and the nodes that it spends.
fn outcome(
    solver: fn(&Grid, &mut Budget) -> Result<Option<Grid>, GaveUp>,
    puzzle: &Grid,
) -> (Result<Option<String>, GaveUp>, u64) {
    let mut budget = Budget::new(5_000);
    (solver(puzzle, &mut budget).map(|found| found.map(|grid| grid.to_string())), budget.spent())
}

// Checks: triads_of

/// Any one cell is enough for its triad, and triad t is bits 3t to 3t + 2, for all nine triads.
#[test]
fn a_triad_counts_if_any_of_its_cells_does() {
    for cell in Cell::all().take(27) {
        assert_eq!(triads_of(1 << cell.index()), 1 << (cell.index() / 3), "for {cell} alone");
    }
    assert_eq!([0, 0o700_060_005, FULL_BAND].map(triads_of), [0, 0o421, 0o777]);
}

// Checks: usable_triads

/// A way counts only if all three of its triads are there. With no such way, nothing is usable.
#[test]
fn a_way_needs_all_three_of_its_triads() {
    for (triads, usable) in [(0o421, 0o421), (0o731, 0o421), (0o333, 0), (0o077, 0)] {
        assert_eq!(format!("{:03o}", usable_triads(triads)), format!("{usable:03o}"), "{triads:o}");
    }
}

/// Keep the triads of every way that fits, not only the first. Ways overlap, so join them with `|`.
#[test]
fn every_way_that_fits_is_kept() {
    for (triads, usable) in [(0o777, 0o777), (0o771, 0o661), (0o773, 0o773), (0o733, 0o433)] {
        assert_eq!(format!("{:03o}", usable_triads(triads)), format!("{usable:03o}"), "{triads:o}");
    }
}

// Checks: narrow_band

/// Narrowing only takes places away: a usable triad keeps the cells it had, and gains none.
#[test]
fn narrowing_drops_whole_triads_and_adds_nothing() {
    let row = |band: u32, row: u32| {
        let mark = |column: u32| if (band >> (9 * row + column)) & 1 == 1 { 'x' } else { '.' };
        [0, 3, 6].map(|left| String::from_iter((left..left + 3).map(mark))).join(" ")
    };
    let show = |(name, band): (&str, u32)| {
        let both = |r| format!("{}   ->   {}", row(band, r), row(narrow_band(band), r));
        format!("{name}\n{}", lines((0..3).map(both)))
    };
    let cases = [
        ("The left box has only the top row:", 0o750_370_673),
        ("The top row has only the left box:", 0o757_376_003),
        ("Two boxes need the same row:", 0o700_300_653),
    ];
    assert_snapshot!("three_bands", cases.map(show).join("\n\n"));
}

/// The rule takes away only places that no solution uses, so every solvable puzzle is solved.
#[test]
fn the_solver_is_right_about_every_puzzle() {
    for puzzle in puzzles() {
        let found = outcome(solve_bands, &puzzle).0.expect("5,000 nodes are plenty");
        let expected = outcome(solve, &puzzle).0.expect("5,000 nodes are plenty");
        let checked = found.map(|answer| verify(&puzzle, &parse(&answer)));
        assert_eq!(checked, expected.map(|_| Ok(())), "on {puzzle}");
    }
}

/// With locked candidates and better guesses, the search needs fewer nodes than lesson 20's.
#[test]
fn hard_puzzles_take_fewer_nodes() {
    let row = |(name, text): (&str, &str)| {
        let [old, new] = [solve, solve_bands].map(|solver| outcome(solver, &parse(text)).1);
        format!("{name:10} {old:9} {new:6}")
    };
    let rows = THE_FIVE.into_iter().chain([("DEAD", DEAD), ("NO_PLACE", NO_PLACE)]).map(row);
    assert_snapshot!("nodes", format!("{:10} lesson 20  bands\n{}", "", lines(rows)));
}
