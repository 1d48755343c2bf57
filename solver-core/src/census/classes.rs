//! The conjugacy classes of the ways to move a board's cells.
//!
//! Nine lines have 1,296 orders, in 22 classes. A symmetry that does not transpose is a class for
//! the rows and one for the columns, and a transposition swaps those two: 22 × 23 ÷ 2 = 253 classes.
//! One that transposes is known by what it does to the rows when done twice: 22 more.

use super::permutation::{Permutation, commuting, conjugacy_classes, identity, of_cells, swaps};
use crate::box_size::BoxSize;

/// Symmetries that all fix equally many grids, with one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SymmetryClass {
    /// The order in which that one puts the rows, counting from 0.
    pub rows: Vec<usize>,
    /// The same for the columns.
    pub columns: Vec<usize>,
    /// Whether it then transposes the board.
    pub transposes: bool,
    /// How many symmetries the class has.
    pub size: u64,
    /// Moves of the cells that commute with that one, and so turn the grids that it fixes into
    /// each other.
    pub(super) commuting: Vec<Permutation>,
}

struct LineClass {
    order: Permutation,
    size: u64,
    commuting: Vec<Permutation>,
}

/// The identity's class comes first.
pub(super) fn symmetry_classes(size: BoxSize) -> Vec<SymmetryClass> {
    let (is_square, unmoved) = (size.rows() == size.columns(), identity(size.side()));
    let (of_rows, of_columns) = (line_classes(size), line_classes(size.transposed()));
    let mut classes = Vec::new();
    for (index, rows) in of_rows.iter().enumerate() {
        for columns in &of_columns[if is_square { index } else { 0 }..] {
            let ways_round = if is_square && rows.order != columns.order { 2 } else { 1 };
            let down = rows.commuting.iter().map(|it| of_cells(it, &unmoved, false));
            let across = columns.commuting.iter().map(|it| of_cells(&unmoved, it, false));
            classes.push(SymmetryClass {
                rows: rows.order.clone(),
                columns: columns.order.clone(),
                transposes: false,
                size: ways_round * rows.size * columns.size,
                commuting: down.chain(across).collect(),
            });
        }
    }
    let orders: u64 = of_rows.iter().map(|class| class.size).sum();
    classes.extend(of_rows.iter().filter(|_| is_square).map(|rows| SymmetryClass {
        rows: rows.order.clone(),
        columns: unmoved.clone(),
        transposes: true,
        size: orders * rows.size,
        commuting: rows.commuting.iter().map(|it| of_cells(it, it, false)).collect(),
    }));
    classes
}

/// The classes of the orders of the rows, each with its first order.
fn line_classes(size: BoxSize) -> Vec<LineClass> {
    let mut classes = conjugacy_classes(&swaps(size.columns(), size.rows()));
    classes.iter_mut().for_each(|class| class.sort());
    classes.sort();
    let all = classes.concat();
    let describe = |class: &Vec<Permutation>| LineClass {
        order: class[0].clone(),
        size: class.len() as u64,
        commuting: commuting(&all, &class[0]),
    };
    classes.iter().map(describe).collect()
}
