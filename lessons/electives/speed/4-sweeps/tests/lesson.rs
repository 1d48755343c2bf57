//! Lesson speed-4: branch-free sweeps.

use elective_speed_4::*;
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

/// Compares `function` with `rule`, which says what the result is for one row. It tries every
/// possible row in each position, next to empty and full rows.
fn check_rows(function: fn(u32) -> u32, rule: fn(u32) -> u32) {
    let octal = |rows: [u32; 3]| format!("{:03o}_{:03o}_{:03o}", rows[2], rows[1], rows[0]);
    for row in 0..512 {
        for rows in [[row, 0, 1], [0, row, 0o777], [0o777, 0, row], [row; 3]] {
            let found = function(rows[0] | (rows[1] << 9) | (rows[2] << 18));
            let found = [found & 0o777, (found >> 9) & 0o777, found >> 18];
            assert_eq!(octal(found), octal(rows.map(rule)), "for the band 0o{}", octal(rows));
        }
    }
}

/// Applies singles to a band in which the digit 5 has the places `fives`, and each other digit has
/// the places `others`. The result is in octal.
fn after_singles(fives: u32, others: u32) -> [String; 9] {
    let mut band = [others; 9];
    band[4] = fives;
    apply_singles(&mut band);
    band.map(|places| format!("{places:09o}"))
}

// Checks: fill_rows

/// Any of a row's nine cells fills the row, the last one too. No other row is affected. Bands are
/// shown in octal, with the top row last.
#[test]
fn a_row_with_any_cell_is_filled() {
    check_rows(fill_rows, |row| if row == 0 { 0 } else { 0o777 });
}

// Checks: alone_in_row

/// A row with one cell keeps it, and a row with several keeps none. Subtract 1 only from rows that
/// have a cell, because an empty row would borrow from the next row, or make the subtraction
/// overflow. Bands are shown in octal, with the top row last.
#[test]
fn only_a_row_with_one_cell_keeps_it() {
    check_rows(alone_in_row, |row| if row.count_ones() == 1 { row } else { 0 });
}

// Checks: keep_usable

/// The other two boxes can use the other two rows in either order. The result is the same as that
/// of `narrow_band`, whichever cells of a triad the digit has. Bands are shown in octal.
#[test]
fn the_formula_agrees_with_the_table() {
    for triads in 0..512 {
        for cells in [FULL_BAND, 0o124_241_412, 0o653_365_536] {
            let band = triad_cells(triads) & cells;
            let found = format!("{:09o}", keep_usable(band));
            assert_eq!(found, format!("{:09o}", narrow_band(band)), "for the band 0o{band:09o}");
        }
    }
}

// Checks: apply_singles

/// r1c1 can only be 5, so the rest of row 1 loses the 5. Rows without a naked single do not change.
#[test]
fn a_naked_single_clears_its_row() {
    let found = after_singles(FULL_BAND, 0o777_777_776);
    assert_eq!(found[4], "777777001", "the 5s, in octal");
}

/// r1c1 and r1c2 can both only be 5. Each rules the other out, so the row keeps neither.
#[test]
fn two_naked_singles_in_a_row_leave_nothing() {
    let found = after_singles(FULL_BAND, 0o777_777_774);
    assert_eq!(found[4], "777777000", "the 5s, in octal");
}

/// The only 5 of row 1 is in r1c1, so the other digits lose that cell. The 5 itself keeps it.
#[test]
fn a_hidden_single_clears_its_cell() {
    let mut expected = ["777777776"; 9];
    expected[4] = "777777001";
    assert_eq!(after_singles(0o777_777_001, FULL_BAND), expected, "each digit, in octal");
}

/// The rules are those of speed-3, so the answer and the number of nodes are the same. The given
/// `sweep` calls your `apply_singles` and `keep_usable`, so do not call it from either of them.
#[test]
fn the_search_visits_the_same_nodes_as_speed_3() {
    for puzzle in puzzles() {
        assert_eq!(outcome(solve_sweeps, &puzzle), outcome(solve_bands, &puzzle), "on {puzzle}");
    }
}

/// Find the cells with several candidates once, at the start. Then handle the digits from 1 to 9.
/// For each digit, apply its naked singles first and then its hidden singles.
#[test]
fn each_sweep_of_medium_leaves_this_many_candidates() {
    let mut bands = split_bands(&to_bitboards(&parse(MEDIUM)));
    let mut rows = Vec::new();
    for number in 1..=20 {
        let report = sweep(&mut bands);
        let left: u32 = bands.as_flattened().iter().map(|places| places.count_ones()).sum();
        rows.push(format!("after sweep {number}: {left:3} candidates"));
        if report.changed == 0 {
            break;
        }
    }
    assert_snapshot!("sweeps_of_medium", lines(rows));
}
