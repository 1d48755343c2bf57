//! The census against the published values: Felgenhauer and Jarvis's, and Russell and Jarvis's.

use std::sync::LazyLock;

use pretty_assertions::assert_eq;
use solver_core::census::*;
use solver_core::engine::Engine;
use solver_core::lanes::Lanes;
use solver_core::{Budget, CandidateGrid, Cell, Grid};

const GRIDS: u128 = 6_670_903_752_021_072_936_960;

static CLASSES: LazyLock<Vec<BandClass>> = LazyLock::new(|| band_classes(Shape::Nine));

#[test]
fn the_formulas_for_a_row_agree_with_enumeration() {
    for n in 0..=7 {
        let (all, valid) = rows_by_enumeration(n).unwrap();
        assert_eq!((rows(n), rows_without_a_repeat(n)), (all.into(), valid.into()));
    }
    assert_eq!((rows(9), rows_without_a_repeat(9)), (387_420_489_u32.into(), 362_880_u32.into()));
    assert_eq!(rows_by_enumeration(9), None);
}

#[test]
fn the_bounds_are_exact_to_their_last_digits() {
    // From Python's integers.
    let all = "196627050475552913618075908526912116283103450944214766927315415537966391196809";
    assert_eq!(fillings(Shape::Nine).to_string(), all);
    let by_rows = "109110688415571316480344899355894085582848000000000";
    assert_eq!(fillings_with_valid_rows(Shape::Nine).to_string(), by_rows);
}

#[test]
fn search_and_bands_agree_on_the_small_boards() {
    for (shape, count) in [(Shape::Four, 288_u32), (Shape::Six, 28_200_960)] {
        assert_eq!((grids(shape), grids_by_search(shape)), (count.into(), Some(count.into())));
    }
    assert_eq!(grids_by_search(Shape::Nine), None);
}

#[test]
fn the_44_classes_add_up_to_every_grid() {
    let bands: BigUint = CLASSES.iter().map(|class| &class.bands).sum();
    assert_eq!((CLASSES.len(), bands), (44, 948_109_639_680_u64.into()));
    assert_eq!(grids(Shape::Nine), GRIDS.into());
}

#[test]
fn a_classs_arrangements_are_the_bands_that_an_engine_finds() {
    // With the two lower bands filled in, the solutions are the arrangements of the top one.
    for class in CLASSES.iter().step_by(9) {
        let mut marks = CandidateGrid::ALL;
        Cell::all().take(27).for_each(|cell| marks[cell] = class.columns[cell.column()]);
        let (mut lanes, mut grid) = (Lanes::new(), Grid::EMPTY);
        lanes.each_solution(&marks, 1, &mut Budget::default(), &mut |found| grid = found).unwrap();
        Cell::all().take(27).for_each(|cell| grid[cell] = None);
        assert_eq!(lanes.count(&grid, u64::MAX, &mut Budget::default()), Ok(class.arrangements));
    }
}

#[test]
fn the_estimate_is_seeded_and_its_interval_mostly_covers_the_truth() {
    let truth = grids(Shape::Six);
    let covered = (0..100).filter(|&seed| estimate(Shape::Six, seed, 300).covers(&truth)).count();
    assert!((88..100).contains(&covered), "{covered}");
    let guess = estimate(Shape::Nine, 0, 10_000);
    assert!(guess.covers(&GRIDS.into()) && guess.margin * 5_u32 < guess.mean);
    assert_eq!(estimate(Shape::Nine, 7, 0), estimate(Shape::Nine, 7, 2));
}

#[test]
fn burnsides_lemma_gives_the_essentially_different_grids() {
    let sums = |shape| {
        different_grids(shape)
            .map(|different| (different.symmetries, different.fixed, different.grids))
    };
    assert_eq!(sums(Shape::Four), Some((128, 2 * 128, 2)));
    assert_eq!(sums(Shape::Six), Some((3456, 49 * 3456, 49)));
    assert_eq!(sums(Shape::Nine), None);
}

fn census(size: &str) -> Census {
    Census::of(size.parse().unwrap()).unwrap()
}

#[test]
fn counting_by_classes_agrees_with_visiting_every_grid() {
    for (size, shape) in [("2x2", Shape::Four), ("2x3", Shape::Six), ("3x2", Shape::Six)] {
        assert_eq!(Some(census(size).different(2, || {}).sums), different_grids(shape));
    }
}

#[test]
fn the_275_classes_give_russell_and_jarviss_count() {
    let ClassTable { classes, sums, .. } = census("3x3").different(2, || {});
    assert_eq!((classes.len(), classes.iter().filter(|(_, fixed)| *fixed > 0).count()), (275, 27));
    assert_eq!((sums.symmetries, sums.fixed), (3_359_232, 3_359_232 * 5_472_730_538));
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn corpus_each_row_of_russell_and_jarviss_table_is_matched() {
    let table = fixtures::corpus("symmetry/russell-jarvis.tsv");
    let mut theirs: Vec<_> =
        table.lines().skip(1).map(|line| line.split_once('\t').unwrap().1).collect();
    let fixing =
        census("3x3").different(2, || {}).classes.into_iter().filter(|(_, fixed)| *fixed > 0);
    let mut ours: Vec<_> =
        fixing.map(|(class, fixed)| format!("{}\t{fixed}", class.size)).collect();
    theirs.sort_unstable();
    ours.sort_unstable();
    assert_eq!(ours, theirs);
}

#[test]
fn eight_by_eight_has_its_published_counts_and_ten_by_ten_is_refused() {
    assert_eq!(census("2x4").grids(), 29_136_487_207_403_520_u64.into());
    assert_eq!(census("4x2").different(2, || {}).sums.grids, 1_673_187);
    assert!(Census::of("2x5".parse().unwrap()).is_err());
}
