//! Grids that differ only in the names of their digits need to be counted only once.

pub use elective_census_2::*;

/// A new name for each digit: `digit` becomes `labels[digit.index()]`.
pub type Labels = Vec<Digit>;

/// The labels that turn `order` into 1, 2, 3, and so on. `order` has each of 1 to n once.
pub fn labels_for(order: &[Digit]) -> Labels {
    let mut labels = order.to_vec();
    for (old, new) in order.iter().zip(Digit::all()) {
        labels[old.index()] = new;
    }
    labels
}

/// The digits of a full grid, row by row, relabelled so that its first row is in order.
pub fn standard_form(shape: Shape, grid: &[Digit]) -> Vec<Digit> {
    let labels = labels_for(&grid[..shape.side()]);
    grid.iter().map(|digit| labels[digit.index()]).collect()
}

/// Visits each grid whose first row is in order. Every other grid is one of these, relabelled.
pub fn each_standard_grid(shape: Shape, visit: &mut dyn FnMut(&Board)) {
    let (side, mut board) = (shape.side(), Board::new(shape));
    for (cell, digit) in all_digits(shape).into_iter().enumerate() {
        board.place(cell, digit);
    }
    let blanks: Vec<_> = (side..side * side).map(|cell| (cell, all_digits(shape))).collect();
    each_way(&mut board, &blanks, visit);
}

/// The number of grids, from visiting only the standard ones.
fn count_by_relabelling(shape: Shape) -> BigUint {
    let mut standard = 0_u64;
    each_standard_grid(shape, &mut |_| standard += 1);
    standard * rows_without_a_repeat(shape.side() as u8)
}

/// The number of grids, from visiting one for each way to label the digits. There is no answer for
/// 9 by 9, where that would take centuries.
pub fn grids_by_search(shape: Shape) -> Option<BigUint> {
    (shape != Shape::Nine).then(|| count_by_relabelling(shape))
}
