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

type Solve = fn(&Grid, &mut Budget) -> Result<Option<Grid>, GaveUp>;

/// Says in words what kind of answer a solver gives.
fn judge(solver: Solve, puzzle: &Grid) -> &'static str {
    match solver(puzzle, &mut Budget::new(5_000)) {
        Ok(Some(answer)) if verify(puzzle, &answer).is_ok() => "a right solution",
        Ok(Some(_)) => "a wrong solution",
        Ok(None) => "no solution",
        Err(GaveUp) => "no answer after 5,000 nodes",
    }
}

/// The nodes that a solver spends, up to 5,000.
fn nodes(solver: Solve, puzzle: &Grid) -> u64 {
    let mut budget = Budget::new(5_000);
    let _ = solver(puzzle, &mut budget);
    budget.spent()
}

// Checks: triads_of

/// Any one cell is enough to put its triad in the set. Triad t is bits 3t to 3t + 2 of the band.
#[test]
fn a_triad_counts_if_any_of_its_cells_does() {
    for cell in Cell::all().take(27) {
        assert_eq!(triads_of(1 << cell.index()), 1 << (cell.index() / 3), "for {cell} alone");
    }
}

/// The result has one bit for each triad that has a place, however many places the triad has. The
/// sets are shown in octal.
#[test]
fn each_triad_with_a_place_sets_one_bit() {
    for (band, expected) in [(0, "000"), (0o700_060_005, "421"), (FULL_BAND, "777")] {
        assert_eq!(format!("{:03o}", triads_of(band)), expected, "for the band 0o{band:09o}");
    }
}

// Checks: usable_triads

/// A way fits only if all three of its triads are in the set. If no way fits, no triad is usable.
/// The sets are shown in octal. Do not use `USABLE_CELLS` in `usable_triads`: that table is built
/// by calling your function, so each would wait for the other for ever.
#[test]
fn a_way_needs_all_three_of_its_triads() {
    for (triads, expected) in [(0o421, "421"), (0o731, "421"), (0o333, "000"), (0o077, "000")] {
        let usable = format!("{:03o}", usable_triads(triads));
        assert_eq!(usable, expected, "for the triads 0o{triads:03o}");
    }
}

/// Keep the triads of every way that fits, not only of the first. Ways overlap, so join them with
/// `|` and not with `+`. The sets are shown in octal.
#[test]
fn every_way_that_fits_is_kept() {
    for (triads, expected) in [(0o777, "777"), (0o771, "661"), (0o773, "773"), (0o733, "433")] {
        let usable = format!("{:03o}", usable_triads(triads));
        assert_eq!(usable, expected, "for the triads 0o{triads:03o}");
    }
}

// Checks: narrow_band

/// Narrowing only removes places. A usable triad keeps the places that it had, and gains none.
#[test]
fn narrowing_drops_whole_triads_and_adds_nothing() {
    let row = |band: u32, row: u32| {
        let mark = |column: u32| if (band >> (9 * row + column)) & 1 == 1 { 'x' } else { '.' };
        [0, 3, 6].map(|left| (left..left + 3).map(mark).collect::<String>()).join(" ")
    };
    let show = |(name, band): (&str, u32)| {
        let both = |index| format!("{}   ->   {}", row(band, index), row(narrow_band(band), index));
        format!("{name}\n{}", lines((0..3).map(both)))
    };
    let cases = [
        ("The left box has only the top row:", 0o750_370_673),
        ("The top row has only the left box:", 0o757_376_003),
        ("Two boxes need the same row:", 0o700_300_653),
    ];
    assert_snapshot!("three_bands", cases.map(show).join("\n\n"));
}

/// The rule removes only places that no solution uses, so every puzzle that has a solution is
/// solved. The given `solve_bands` and `settle_bands` call your `narrow_band`, so do not call them
/// from there.
#[test]
fn the_solver_is_right_about_every_puzzle() {
    for puzzle in puzzles() {
        assert_eq!(judge(solve_bands, &puzzle), judge(solve, &puzzle), "on {puzzle}");
    }
}

/// With locked candidates and better guesses, the search needs fewer nodes than lesson 20's.
#[test]
fn hard_puzzles_take_fewer_nodes() {
    let row = |(name, text): (&str, &str)| {
        let [old, new] = [solve, solve_bands].map(|solver| nodes(solver, &parse(text)));
        format!("{name:10} {old:9} {new:6}")
    };
    let rows = THE_FIVE.into_iter().chain([("DEAD", DEAD), ("NO_PLACE", NO_PLACE)]).map(row);
    assert_snapshot!("nodes", format!("{:10} lesson 20  bands\n{}", "", lines(rows)));
}
