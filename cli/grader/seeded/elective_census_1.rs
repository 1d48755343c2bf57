use super::*;

// Checks: rows, rows_without_a_repeat

/// They are nⁿ and n!, however large.
#[test]
fn rows_of_any_length_are_counted() {
    let mut dice = Dice::new();
    for _ in 0..10 {
        let n = dice.below(60) as u8;
        ask!(rows(n); n);
        ask!(rows_without_a_repeat(n); n);
    }
}

// Checks: count_rows

/// Only the rows that start with the given digits are counted.
#[test]
fn rows_with_any_start_are_counted() {
    let mut dice = Dice::new();
    for length in 1..=6 {
        let start: Vec<u8> = (0..length).map(|_| 1 + dice.below(6) as u8).collect();
        ask!(Shape::Six.rows_that_start_with(&start); start);
    }
}

// Checks: count_rows, fillings, fillings_with_valid_rows

/// There are few inputs, so nearly all are tried.
#[test]
fn every_small_row_and_every_shape_is_counted() {
    for n in 0..=6 {
        ask!(rows_by_enumeration(n); n);
    }
    for shape in [Shape::Four, Shape::Six, Shape::Nine] {
        ask!(fillings(shape); shape);
        ask!(fillings_with_valid_rows(shape); shape);
    }
}
