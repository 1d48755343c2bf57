//! Census 3: relabelling.

use std::collections::BTreeMap;

use elective_census_3::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

fn digits(text: &str) -> Vec<Digit> {
    text.chars().filter_map(Digit::from_char).collect()
}

fn text(digits: &[Digit]) -> String {
    digits.iter().map(Digit::to_string).collect()
}

fn standard_grids_of_4_by_4() -> Vec<String> {
    let mut grids = Vec::new();
    each_standard_grid(Shape::Four, &mut |grid| grids.push(grid.to_string()));
    grids.sort();
    grids
}

// Checks: labels_for

/// To turn 2341 into 1234, 1 becomes 4, 2 becomes 1, 3 becomes 2 and 4 becomes 3. The labels are
/// listed by the old digit, so they are not the order itself.
#[test]
fn the_labels_put_a_row_in_order() {
    assert_eq!(text(&labels_for(&digits("2341"))), "4123", "the labels for 2341");
    assert_eq!(text(&labels_for(&digits("123456"))), "123456", "the labels for 123456");
    assert_eq!(text(&labels_for(&digits("483921657"))), "653187924", "the labels for 483921657");
}

// Checks: standard_form

/// The first row decides the labels, and the same labels are used in every row.
#[test]
fn the_standard_form_relabels_every_row_to_put_the_first_in_order() {
    let small = standard_form(Shape::Four, &digits("2341 4123 3214 1432"));
    assert_eq!(text(&small), "1234341221434321", "the standard form of 2341 4123 3214 1432");
    let large = text(&standard_form(Shape::Nine, &digits(EASY_SOLVED)));
    assert_eq!(&large[..18], "123456789479318256", "two rows of the standard form of EASY_SOLVED");
}

/// There are 4! ways to label a grid, and they all have the same standard form.
#[test]
fn the_288_grids_fall_into_12_families_of_24() {
    let blanks: Vec<_> = (0..16).map(|cell| (cell, all_digits(Shape::Four))).collect();
    let mut families = BTreeMap::new();
    each_way(&mut Board::new(Shape::Four), &blanks, &mut |grid| {
        *families.entry(text(&standard_form(Shape::Four, &grid.digits()))).or_insert(0) += 1;
    });
    let sizes: Vec<u32> = families.into_values().collect();
    assert_eq!(sizes, [24; 12], "the number of grids that have each standard form");
}

// Checks: each_standard_grid

/// The whole first row is fixed as 1234, and every other cell is filled in every way.
#[test]
fn twelve_grids_of_the_4_by_4_are_standard() {
    assert_snapshot!("standard_grids", lines(standard_grids_of_4_by_4()));
}

// Checks: count_by_relabelling

/// Each standard grid stands for n! grids: 12 × 24 on the 4 × 4, and 39,168 × 720 on the 6 × 6.
/// Visiting every grid would take too long. Do not call `grids_by_search` from
/// `count_by_relabelling`, because the two would call each other for ever.
#[test]
fn all_grids_are_counted_from_the_standard_ones() {
    assert_eq!(grids_by_search(Shape::Four), Some(288_u32.into()), "the grids of the 4 × 4");
    assert_eq!(grids_by_search(Shape::Six), Some(28_200_960_u32.into()), "the grids of the 6 × 6");
}

// Checks: what is given

#[test]
fn the_9_by_9_is_not_searched() {
    assert_eq!(grids_by_search(Shape::Nine), None);
}
