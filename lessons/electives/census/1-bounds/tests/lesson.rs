//! Census 1: too many to try.

use elective_census_1::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

const SHAPES: [Shape; 3] = [Shape::Four, Shape::Six, Shape::Nine];

// Checks: rows

/// Each of the n cells has n choices, whatever the other cells hold.
#[test]
fn a_row_can_be_filled_in_n_to_the_power_n_ways() {
    assert_eq!(rows(4), BigUint::from(256_u32), "rows(4)");
    assert_eq!(rows(9), BigUint::from(387_420_489_u32), "rows(9)");
    assert_eq!(rows(0), BigUint::from(1_u32), "rows(0): there is one empty row");
}

/// 100¹⁰⁰ is far too large for a `u128`. Make a `BigUint` before you multiply, not after.
#[test]
fn a_long_row_does_not_overflow() {
    assert_eq!(rows(100).to_string(), format!("1{}", "0".repeat(200)), "rows(100)");
}

// Checks: rows_without_a_repeat

/// The first cell has n choices, the next cell has one fewer, and the last cell has 1.
#[test]
fn n_factorial_rows_have_no_repeat() {
    assert_eq!(rows_without_a_repeat(4), BigUint::from(24_u32), "4!");
    assert_eq!(rows_without_a_repeat(9), BigUint::from(362_880_u32), "9!");
    assert_eq!(rows_without_a_repeat(0), BigUint::from(1_u32), "0!: the empty row has no repeat");
}

/// 35! is too large for a `u128`, so the product must be a `BigUint` from the start.
#[test]
fn a_large_factorial_does_not_overflow() {
    let expected = "10333147966386144929666651337523200000000";
    assert_eq!(rows_without_a_repeat(35).to_string(), expected, "35!");
}

// Checks: count_rows

/// The rows of three are 111, 112, and so on to 333. In 121 the repeat is not side by side, and it
/// is still a repeat. Remove each digit from `row` before you try the next one. Do not call
/// `rows_by_enumeration` from `count_rows`, because the two would call each other for ever.
#[test]
fn six_of_the_27_rows_of_three_have_no_repeat() {
    assert_eq!(rows_by_enumeration(3), Some((27, 6)), "(all rows, rows with no repeat)");
}

/// `row` may already hold some digits, and only the rows that start with them count. The rows of
/// four that start with 21 are 2111 to 2144, and only 2134 and 2143 have no repeat. The formulas
/// for a whole row cannot tell you that, so build the rows and look at them.
#[test]
fn only_the_rows_that_start_with_the_given_digits_are_counted() {
    let cases = [
        (vec![2, 1], (16, 2)),
        (vec![3], (64, 6)),
        (vec![1, 2, 1], (4, 0)),
        (vec![4, 2, 3, 1], (1, 1)),
        (vec![4, 2, 2, 2], (1, 0)),
    ];
    for (start, expected) in cases {
        let counts = Shape::Four.rows_that_start_with(&start);
        assert_eq!(counts, expected, "count_rows with row = {start:?} and n = 4");
    }
}

/// Looking at every row must give nⁿ and n!, from the one empty row up to rows of seven.
#[test]
fn looking_at_every_row_agrees_with_the_formulas() {
    let counts =
        [(1, 1), (1, 1), (4, 2), (27, 6), (256, 24), (3125, 120), (46_656, 720), (823_543, 5040)];
    for (n, expected) in (0..).zip(counts) {
        assert_eq!(rows_by_enumeration(n), Some(expected), "the rows of {n} cells");
    }
}

// Checks: fillings, fillings_with_valid_rows

/// The rows do not restrict each other, so their counts multiply. Raise the count for one row to
/// the power of the number of rows.
#[test]
fn the_bounds_are_exact_to_the_last_digit() {
    let bounds = |shape: Shape| {
        let (side, any, valid) = (shape.side(), fillings(shape), fillings_with_valid_rows(shape));
        format!("{side} by {side}\n  any digits {any}\n  valid rows {valid}")
    };
    assert_snapshot!("bounds", lines(SHAPES.map(bounds)));
}

// Checks: what is given

#[test]
fn rows_of_more_than_seven_cells_are_not_enumerated() {
    assert_eq!(rows_by_enumeration(8), None);
}

#[test]
fn a_shape_is_named_by_its_box() {
    assert_eq!(SHAPES.map(|shape| shape.to_string()), ["2x2", "2x3", "3x3"], "printing");
    assert_eq!(["2x2", "3×2", "3X3"].map(str::parse), SHAPES.map(Ok), "parsing");
}

#[test]
fn a_box_of_another_size_is_refused() {
    assert_eq!("4x4".parse::<Shape>(), Err(ParseShapeError));
}
