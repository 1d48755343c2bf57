//! Counting the essentially different grids, which no symmetry turns into each other.
//!
//! Burnside's lemma gives the method. For each symmetry, count the grids that it *fixes*, which
//! means leaves unchanged. The mean of those counts is the number of essentially different grids.

use elective_census_5::{Shape, each_standard_grid};

use super::permutation::{Permutation, conjugacy_classes, identity, of_cells, swaps};

/// The number of essentially different grids, with the two sums that it is calculated from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Different {
    /// The number of symmetries, which are the ways to move the cells that keep every grid valid.
    pub symmetries: u64,
    /// For each symmetry, count the grids that it leaves unchanged except for a relabelling of the
    /// digits. This is the sum of those counts. Grids that differ only by a relabelling count as
    /// one.
    pub fixed: u64,
    /// The number of essentially different grids, which is `fixed / symmetries`.
    pub grids: u64,
}

/// Counts the essentially different grids of a small board. For 4 × 4, there are 2.
///
/// Two grids count as the same if you can turn one into the other by relabelling the digits, and by
/// reordering the bands, the stacks, and the rows or columns within them. If the boxes are square,
/// you may also flip the grid on its diagonal.
///
/// This function visits every grid, so it returns `None` for 9 × 9. Use [`Census`](super::Census)
/// for that size.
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
    let fixed_by =
        |symmetry: &[usize]| grids.iter().filter(|grid| is_fixed(grid, symmetry)).count();
    let fixed = alike.iter().map(|class| (class.len() * fixed_by(&class[0])) as u64).sum();
    Some(Different { symmetries, fixed, grids: fixed / symmetries })
}

/// Returns the moves from which every symmetry can be built: the swaps of neighbouring rows,
/// columns, bands and stacks, and the flip if the boxes are square. Each of these moves undoes
/// itself.
fn simple_moves(shape: Shape) -> Vec<Permutation> {
    let (side, height, width) = (shape.side(), shape.box_rows(), shape.box_columns());
    let unmoved = identity(side);
    let rows = swaps(width, height).into_iter().map(|rows| of_cells(&rows, &unmoved, false));
    let columns = swaps(height, width).into_iter().map(|order| of_cells(&unmoved, &order, false));
    let flip = (height == width).then(|| of_cells(&unmoved, &unmoved, true));
    rows.chain(columns).chain(flip).collect()
}

/// Returns whether moving the cells has the same effect on `grid` as some relabelling of its
/// digits.
fn is_fixed(grid: &[usize], symmetry: &[usize]) -> bool {
    let mut labels = [None; 9];
    grid.iter()
        .zip(symmetry)
        .all(|(&digit, &source)| *labels[digit].get_or_insert(grid[source]) == grid[source])
}
