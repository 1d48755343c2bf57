//! A count that ignores some of the rules is easy to make, and it is never too small.

mod shape;

pub use lesson_28::*;
/// A whole number of any size, from the crate `num-bigint`.
pub use num_bigint::BigUint;
pub use shape::{ParseShapeError, Shape};

/// The number of ways to fill a row of `n` cells with the digits 1 to `n`, if digits may repeat.
pub fn rows(n: u8) -> BigUint {
    BigUint::from(n).pow(n.into())
}

/// The number of ways to fill a row of `n` cells with the digits 1 to `n`, with no digit twice.
pub fn rows_without_a_repeat(n: u8) -> BigUint {
    (1..=n).map(BigUint::from).product()
}

/// The values of [`rows`] and [`rows_without_a_repeat`], found by looking at every row. It returns
/// `None` if `n` is more than 7, because that would be slow.
pub fn rows_by_enumeration(n: u8) -> Option<(u64, u64)> {
    if n <= 7 { Some(count_rows(&mut Vec::new(), n)) } else { None }
}

/// Counts the rows of `n` cells, with the digits 1 to `n`, that start with the digits in `row`.
/// Returns the number of all such rows, and then the number of such rows that have no repeat.
///
/// Build the rows and look at each one, so that this count can check your formulas. Do not call
/// `rows_by_enumeration` here, because it calls this function.
fn count_rows(row: &mut Vec<u8>, n: u8) -> (u64, u64) {
    if row.len() == usize::from(n) {
        let has_every_digit = (1..=n).all(|digit| row.contains(&digit));
        return (1, u64::from(has_every_digit));
    }
    let (mut all, mut valid) = (0, 0);
    for digit in 1..=n {
        row.push(digit);
        let (all_below, valid_below) = count_rows(row, n);
        row.pop();
        all += all_below;
        valid += valid_below;
    }
    (all, valid)
}

/// The number of ways to fill a whole board, if any cell may hold any digit.
pub fn fillings(shape: Shape) -> BigUint {
    rows(shape.side() as u8).pow(shape.side() as u32)
}

/// The number of ways to fill a whole board so that no row has a repeat.
pub fn fillings_with_valid_rows(shape: Shape) -> BigUint {
    rows_without_a_repeat(shape.side() as u8).pow(shape.side() as u32)
}
