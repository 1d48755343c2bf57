//! Grids that differ only in the names of their digits need to be counted only once.

pub use elective_census_2::*;

/// A new name for each digit: `digit` becomes `labels[digit.index()]`.
pub type Labels = Vec<Digit>;

/// The labels that turn `order` into 1, 2, 3, and so on. `order` holds each of the digits 1 to n
/// exactly once.
pub fn labels_for(order: &[Digit]) -> Labels {
    let mut labels = order.to_vec();
    for (old, new) in order.iter().zip(Digit::all()) {
        labels[old.index()] = new;
    }
    labels
}

/// Relabels a full grid so that its first row is 1, 2, 3, and so on. Both `grid` and the result
/// list the digits row by row.
pub fn standard_form(shape: Shape, grid: &[Digit]) -> Vec<Digit> {
    let labels = labels_for(&grid[..shape.side()]);
    grid.iter().map(|digit| labels[digit.index()]).collect()
}

/// Calls `visit` once for each full grid whose first row is 1, 2, 3, and so on, in any order.
pub fn each_standard_grid(shape: Shape, visit: &mut dyn FnMut(&Board)) {
    let (side, mut board) = (shape.side(), Board::new(shape));
    for (cell, digit) in all_digits(shape).into_iter().enumerate() {
        board.place(cell, digit);
    }
    let blanks: Vec<_> = (side..side * side).map(|cell| (cell, all_digits(shape))).collect();
    each_way(&mut board, &blanks, visit);
}

/// The number of all full grids, found by visiting only the standard grids.
///
/// Do not call `grids_by_search` here, because it calls this function.
fn count_by_relabelling(shape: Shape) -> BigUint {
    let mut standard = 0_u64;
    each_standard_grid(shape, &mut |_| standard += 1);
    standard * rows_without_a_repeat(shape.side() as u8)
}

/// The number of full grids, found by visiting each grid whose first row is in order. It returns
/// `None` for 9 by 9, because that search would take far too long.
pub fn grids_by_search(shape: Shape) -> Option<BigUint> {
    if shape == Shape::Nine { None } else { Some(count_by_relabelling(shape)) }
}
