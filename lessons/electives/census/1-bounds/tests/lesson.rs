//! Census 1: too many to try.

use elective_census_1::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

const SHAPES: [Shape; 3] = [Shape::Four, Shape::Six, Shape::Nine];

// Checks: rows

/// Each of the n cells has n choices, whatever the others hold.
#[test]
fn a_row_of_four_can_be_filled_in_256_ways() {
    assert_eq!(rows(4), BigUint::from(256_u32), "rows(4)");
    assert_eq!(rows(9), BigUint::from(387_420_489_u32), "rows(9)");
    assert_eq!(rows(0), BigUint::from(1_u32), "rows(0): there is one empty row");
}

/// 100¹⁰⁰ is far past a `u128`. Make a `BigUint` before you multiply, not after.
#[test]
fn a_long_row_does_not_overflow() {
    assert_eq!(rows(100).to_string(), format!("1{}", "0".repeat(200)), "rows(100)");
}

// Checks: rows_without_a_repeat

/// The first cell has n choices, the next has one fewer, and the last has 1.
#[test]
fn a_row_of_four_has_24_orders() {
    assert_eq!(rows_without_a_repeat(4), BigUint::from(24_u32), "4!");
    assert_eq!(rows_without_a_repeat(9), BigUint::from(362_880_u32), "9!");
    assert_eq!(rows_without_a_repeat(0), BigUint::from(1_u32), "0!: the empty row has no repeat");
}

/// 35! is past a `u128`, so the product must be a `BigUint` all along.
#[test]
fn many_orders_do_not_overflow() {
    let expected = "10333147966386144929666651337523200000000";
    assert_eq!(rows_without_a_repeat(35).to_string(), expected, "35!");
}

// Checks: count_rows

/// The rows of three are 111, 112, and so on to 333. In 121 the repeat is not side by side, and it
/// is still a repeat. Each digit that is pushed must be popped before the next is tried.
#[test]
fn six_of_the_27_rows_of_three_have_no_repeat() {
    assert_eq!(rows_by_enumeration(3), Some((27, 6)), "all rows of three, and the valid ones");
}

/// Looking at every row must give nⁿ and n!, from the one empty row up to rows of seven.
#[test]
fn looking_at_every_row_agrees_with_the_formulas() {
    let counts =
        [(1, 1), (1, 1), (4, 2), (27, 6), (256, 24), (3125, 120), (46_656, 720), (823_543, 5040)];
    for (n, expected) in (0..).zip(counts) {
        assert_eq!(rows_by_enumeration(n), Some(expected), "the rows of {n}");
    }
    assert_eq!(rows_by_enumeration(8), None, "the rows of 8");
}

// Checks: fillings, fillings_with_valid_rows

/// Rows that ignore each other multiply: the count for one row, to the power of the board's side.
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
fn a_shape_is_named_by_its_box() {
    assert_eq!(SHAPES.map(|shape| shape.to_string()), ["2x2", "2x3", "3x3"]);
    assert_eq!(["2x2", "3×2", "3X3"].map(str::parse), SHAPES.map(Ok));
    assert_eq!("4x4".parse::<Shape>(), Err(ParseShapeError));
}
