//! Census 4: classes of bands.

use std::collections::BTreeSet;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use elective_census_4::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

static NINE: LazyLock<Splits> = LazyLock::new(|| Splits::new(Shape::Nine));

/// Moves that turn a clock's hand forward by each of `steps`. They panic if a search never ends.
fn clock(steps: &[u32]) -> impl Fn(&u32) -> Vec<u32> {
    let calls = AtomicU32::new(0);
    move |hour| {
        assert!(
            calls.fetch_add(1, Ordering::Relaxed) < 10_000,
            "the search repeats items for ever"
        );
        steps.iter().map(|step| (hour + step) % 12).collect()
    }
}

/// An orbit may come in any order, as long as its start is first.
fn tidy(mut orbit: Vec<u32>) -> Vec<u32> {
    orbit[1..].sort();
    orbit
}

// Checks: orbit

/// On a clock, steps of 3 lead from 4 to 7, 10 and 1, and then to 4 again. Repeat the moves
/// until they give nothing new. The start comes first in the result.
#[test]
fn an_orbit_holds_all_that_repeated_moves_reach() {
    assert_eq!(tidy(orbit(4, &clock(&[3]))), [4, 1, 7, 10], "the orbit of 4 under steps of 3");
    assert_eq!(orbit(4, &clock(&[])), [4], "the orbit of 4 with no moves");
}

/// Steps of 4 and 6 reach every even hour, most of them in several ways. List each hour only once,
/// including the start.
#[test]
fn nothing_is_in_an_orbit_twice() {
    let found = tidy(orbit(0, &clock(&[4, 6, 6])));
    assert_eq!(found, [0, 2, 4, 6, 8, 10], "the orbit of 0 under steps of 4 and 6");
}

// Checks: orbits

/// An item that is in an earlier orbit must not start a new orbit. The orbits come in the order of
/// their first items in `items`.
#[test]
fn each_orbit_starts_with_the_earliest_item_that_is_left() {
    let found = orbits((0..12).rev().collect(), &clock(&[3]));
    let expected = [[11, 2, 5, 8], [10, 1, 4, 7], [9, 0, 3, 6]];
    let found: Vec<_> = found.into_iter().map(tidy).collect();
    assert_eq!(found, expected, "the orbits of 11, 10, … 0");
}

// Checks: standard_band

/// The first box decides the labels, and every box gets the same labels. In this case, 2 becomes 3
/// and 3 becomes 2.
#[test]
fn every_box_is_relabelled_to_make_the_first_one_standard() {
    let splits = Splits::new(Shape::Six);
    let band = standard_band(&splits, &splits.read("13 24 56 | 12 35 46"));
    assert_eq!(splits.write(&band), "12 34 56 | 13 25 46", "13 24 56 | 12 35 46, made standard");
}

// Checks: band_moves

/// Eight moves relabel all the boxes. Two moves swap the first box with the second or with the
/// third, and then make the band standard again. Every move starts from the original band. Do not
/// call `standard_classes` from `band_moves`, because the two would call each other for ever.
#[test]
fn a_band_of_the_9_by_9_has_ten_moves() {
    let band = NINE.read("123 456 789 | 124 357 689 | 135 468 279");
    let moved: BTreeSet<_> = band_moves(&NINE, &band).iter().map(|band| NINE.write(band)).collect();
    assert_snapshot!("moves", lines(moved));
}

/// The second box shares three columns with the first, or one, or none. No move changes that.
#[test]
fn the_15_standard_bands_of_the_6_by_6_fall_into_3_classes() {
    let splits = Splits::new(Shape::Six);
    let describe = |class: &Vec<Band>| format!("{} like {}", class.len(), splits.write(&class[0]));
    assert_snapshot!("classes", lines(standard_classes(&splits).iter().map(describe)));
}

/// In this class, two boxes are the same, and the other box differs from them by a swap of two
/// digits. There are 27 such swaps, and the different box can be any of the three: 27 × 3 = 81.
#[test]
fn a_small_class_of_the_9_by_9_has_81_members() {
    let band = NINE.read("123 456 789 | 123 456 789 | 123 457 689");
    assert_eq!(orbit(band, &|band| band_moves(&NINE, band)).len(), 81, "the size of the class");
}

// Checks: orbit, orbits, band_moves

/// A class can have thousands of bands. If this test is slow, keep the items that you have seen in a
/// `HashSet`, both in `orbit` and in `orbits`. If the stack overflows, use a loop, not recursion.
#[test]
fn the_78400_standard_bands_of_the_9_by_9_fall_into_44_classes() {
    let classes = standard_classes(&NINE);
    assert_eq!((classes.len(), classes.concat().len()), (44, 78_400), "(classes, bands)");
}

// Checks: what is given

#[test]
fn a_box_of_the_6_by_6_has_15_splits() {
    assert_eq!(Splits::new(Shape::Six).count(), 15);
}

#[test]
fn the_columns_of_a_band_are_those_of_its_splits() {
    let splits = Splits::new(Shape::Four);
    let columns = splits.columns(&splits.read("12 34 | 24 13"));
    assert_eq!(format!("{columns:?}"), "[{1,2}, {3,4}, {1,3}, {2,4}]");
}
