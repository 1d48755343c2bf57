//! A shortcut in counting is safe only if the rules of this particular board allow it.

mod jigsaw;

pub use elective_census_5::*;
pub use jigsaw::{Jigsaw, ParseJigsawError};

/// The number of ways to fill `jigsaw` so that each row, each column and each region holds every
/// digit from 1 to `jigsaw.side()`.
///
/// Each position that the search visits costs a node, including the position that it starts from.
///
/// # Errors
///
/// [`GaveUp`] if the budget runs out first.
pub fn jigsaw_grids(jigsaw: &Jigsaw, budget: &mut Budget) -> Result<u64, GaveUp> {
    /// Whether swapping the rows `a` and `b` moves every region exactly onto a region.
    fn can_swap(jigsaw: &Jigsaw, a: usize, b: usize) -> bool {
        let side = jigsaw.side();
        let mut new_rows: Vec<usize> = (0..side).collect();
        new_rows.swap(a, b);
        let mut lands_on = vec![None; side];
        for (row, &new_row) in new_rows.iter().enumerate() {
            for column in 0..side {
                let (from, to) = (jigsaw.region(row, column), jigsaw.region(new_row, column));
                if lands_on[from].is_some_and(|earlier| earlier != to) {
                    return false;
                }
                lands_on[from] = Some(to);
            }
        }
        true
    }

    /// Counts the grids that start with the digits in `filled`, row by row. Each row must start
    /// with a higher digit than the rows in `partners[row]`.
    fn search(
        jigsaw: &Jigsaw,
        partners: &[Vec<usize>],
        filled: &mut Vec<Digit>,
        budget: &mut Budget,
    ) -> Result<u64, GaveUp> {
        budget.spend(1)?;
        let side = jigsaw.side();
        let (row, column) = (filled.len() / side, filled.len() % side);
        if row == side {
            return Ok(1);
        }
        let mut used = DigitSet::EMPTY;
        for (other_row, digits) in filled.chunks(side).enumerate() {
            for (other_column, &digit) in digits.iter().enumerate() {
                let shares_region =
                    jigsaw.region(other_row, other_column) == jigsaw.region(row, column);
                if other_row == row || other_column == column || shares_region {
                    used = used.with(digit);
                }
            }
        }
        let mut count = 0;
        for digit in Digit::all().take(side).filter(|&digit| !used.contains(digit)) {
            if column == 0 && partners[row].iter().any(|&above| filled[above * side] > digit) {
                continue;
            }
            filled.push(digit);
            count += search(jigsaw, partners, filled, budget)?;
            filled.pop();
        }
        Ok(count)
    }

    // Relabelling works on every board, so the first row is fixed, and stands for side! orders.
    let side = jigsaw.side();
    let mut filled: Vec<Digit> = Digit::all().take(side).collect();
    let mut grids_for_each: u64 = (1..=side as u64).product();

    // A row's partners are the rows above it that it can swap with, except for the fixed first row.
    // The rows of a group of k have 0, 1, … k − 1 partners, so together they multiply by k!.
    let mut partners = Vec::new();
    for row in 0..side {
        let above: Vec<usize> = (1..row).filter(|&other| can_swap(jigsaw, other, row)).collect();
        grids_for_each *= above.len() as u64 + 1;
        partners.push(above);
    }
    Ok(search(jigsaw, &partners, &mut filled, budget)? * grids_for_each)
}
