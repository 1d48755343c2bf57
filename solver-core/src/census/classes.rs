//! The conjugacy classes of the ways to move a board's cells.
//!
//! Symmetries in one class fix equally many grids, so only one of each class needs to be examined.
//! On a 9 × 9 board, the rows have 1,296 valid orders, which fall into 22 classes, and so do the
//! columns.
//!
//! The class of a symmetry that does not transpose is a pair: a class for the rows and a class for
//! the columns. Transposing swaps the two, so their order does not matter, which gives 22 × 23 ÷ 2
//! = 253 classes. The class of a symmetry that transposes depends only on what it does to the rows
//! when it is applied twice. That gives 22 more classes.

use super::permutation::{Permutation, commuting, conjugacy_classes, identity, of_cells, swaps};
use crate::box_size::BoxSize;

/// A conjugacy class: a set of symmetries that all leave equally many grids unchanged. The fields
/// describe one example symmetry from the class.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SymmetryClass {
    /// The order in which the example puts the rows, counting from 0.
    pub rows: Vec<usize>,
    /// The order in which the example puts the columns, counting from 0.
    pub columns: Vec<usize>,
    /// Whether the example then transposes the board, which swaps its rows with its columns.
    pub transposes: bool,
    /// The number of symmetries in the class.
    pub size: u64,
    /// Moves of the cells that commute with the example. Such a move turns each grid that the
    /// example fixes into another grid that it fixes.
    pub(super) commuting: Vec<Permutation>,
}

struct LineClass {
    order: Permutation,
    size: u64,
    commuting: Vec<Permutation>,
}

/// Returns every class, starting with the class of the identity.
pub(super) fn symmetry_classes(size: BoxSize) -> Vec<SymmetryClass> {
    let (is_square, unmoved) = (size.rows() == size.columns(), identity(size.side()));
    let (of_rows, of_columns) = (line_classes(size), line_classes(size.transposed()));
    let mut classes = Vec::new();
    for (index, rows) in of_rows.iter().enumerate() {
        for columns in &of_columns[if is_square { index } else { 0 }..] {
            let ways_round = if is_square && rows.order != columns.order { 2 } else { 1 };
            let down = rows.commuting.iter().map(|order| of_cells(order, &unmoved, false));
            let across = columns.commuting.iter().map(|order| of_cells(&unmoved, order, false));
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
        commuting: rows.commuting.iter().map(|order| of_cells(order, order, false)).collect(),
    }));
    classes
}

/// Returns the classes of the orders of the rows. Each class is represented by its smallest order.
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
