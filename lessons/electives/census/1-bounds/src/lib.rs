//! Counting with some of the rules left out is easy, and gives far too many.

mod shape;

pub use lesson_28::*;
/// A whole number of any size, from the crate `num-bigint`.
pub use num_bigint::BigUint;
pub use shape::{ParseShapeError, Shape};

/// The ways to put one of `n` digits in each of `n` cells: nⁿ.
pub fn rows(n: u8) -> BigUint {
    BigUint::from(n).pow(n.into())
}

/// The rows of `n` cells and `n` digits that have no digit twice: n!.
pub fn rows_without_a_repeat(n: u8) -> BigUint {
    (1..=n).map(BigUint::from).product()
}

/// Both of those, found by looking at every row. There is no answer past 7, where that gets slow.
pub fn rows_by_enumeration(n: u8) -> Option<(u64, u64)> {
    (n <= 7).then(|| count_rows(&mut Vec::new(), n))
}

/// How many rows of `n` cells and the digits 1 to `n` start with `row`, and how many of those
/// have no repeat.
fn count_rows(row: &mut Vec<u8>, n: u8) -> (u64, u64) {
    if row.len() == usize::from(n) {
        let has_every_digit = (1..=n).all(|digit| row.contains(&digit));
        return (1, u64::from(has_every_digit));
    }
    let (mut all, mut valid) = (0, 0);
    for digit in 1..=n {
        row.push(digit);
        let below = count_rows(row, n);
        row.pop();
        all += below.0;
        valid += below.1;
    }
    (all, valid)
}

/// The ways to put any digit in every cell.
pub fn fillings(shape: Shape) -> BigUint {
    rows(shape.side() as u8).pow(shape.side() as u32)
}

/// The fillings in which no row has a repeat.
pub fn fillings_with_valid_rows(shape: Shape) -> BigUint {
    rows_without_a_repeat(shape.side() as u8).pow(shape.side() as u32)
}
