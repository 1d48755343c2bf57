//! Counting the grids that no symmetry turns into each other.
//!
//! Burnside's lemma: that is the mean number of grids that a symmetry leaves as they are.

use elective_census_5::{Shape, each_standard_grid};

use super::permutation::{Permutation, conjugacy_classes, identity, of_cells, swaps};

/// The count of essentially different grids, with the sums behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Different {
    /// How many ways there are to move the cells.
    pub symmetries: u64,
    /// Over all of those, how many grids each leaves the same but for their labels. Grids that
    /// differ only in their labels count as one.
    pub fixed: u64,
    /// `fixed / symmetries`.
    pub grids: u64,
}

/// How many grids are left if those count as the same that differ only by relabelling, by the order
/// of the bands, the stacks and the lines in each, and where boxes are square, by a flip.
///
/// It visits every grid, so it has no answer for 9 by 9. [`Census`](super::Census) has.
pub fn different_grids(shape: Shape) -> Option<Different> {
    if shape == Shape::Nine {
        return None;
    }
    let mut grids: Vec<Vec<usize>> = Vec::new();
    each_standard_grid(shape, &mut |board| {
        grids.push(board.digits().iter().map(|digit| digit.index()).collect())
    });
    let alike = conjugacy_classes(&simple_moves(shape));
    let symmetries = alike.iter().map(|class| class.len() as u64).sum();
    let fixed_by = |symmetry: &[usize]| grids.iter().filter(|it| is_fixed(it, symmetry)).count();
    let fixed = alike.iter().map(|class| (class.len() * fixed_by(&class[0])) as u64).sum();
    Some(Different { symmetries, fixed, grids: fixed / symmetries })
}

/// Swaps of neighbouring lines, bands and stacks, and perhaps the flip. Each undoes itself.
fn simple_moves(shape: Shape) -> Vec<Permutation> {
    let (side, height, width) = (shape.side(), shape.box_rows(), shape.box_columns());
    let unmoved = identity(side);
    let rows = swaps(width, height).into_iter().map(|rows| of_cells(&rows, &unmoved, false));
    let columns = swaps(height, width).into_iter().map(|it| of_cells(&unmoved, &it, false));
    let flip = (height == width).then(|| of_cells(&unmoved, &unmoved, true));
    rows.chain(columns).chain(flip).collect()
}

/// Whether moving the cells comes to the same as some relabelling.
fn is_fixed(grid: &[usize], symmetry: &[usize]) -> bool {
    let mut labels = [None; 9];
    grid.iter()
        .zip(symmetry)
        .all(|(&digit, &source)| *labels[digit].get_or_insert(grid[source]) == grid[source])
}
