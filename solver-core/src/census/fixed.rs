//! Counting the grids that one symmetry fixes, without visiting them.
//!
//! A *template* is a way to place one digit: a cell in every row, column and box. Forget the labels,
//! and a grid is a set of templates that cover the board. A symmetry fixes it if it turns those
//! into each other. So a fixed grid is made of whole *cycles*: a template with all its images.

use std::collections::BTreeMap;

use elective_census_5::orbits;

use super::classes::SymmetryClass;
use super::permutation::of_cells;
use crate::box_size::BoxSize;

/// A bit for each cell.
type Cells = u128;

/// Every template of a board.
pub(super) fn templates(size: BoxSize) -> Vec<Cells> {
    let side = size.side();
    // Each has its cells so far, and a bit for each column and each box that they are in.
    let mut partial: Vec<(Cells, u32)> = vec![(0, 0)];
    for row in 0..side {
        let extend = |&(cells, units): &(Cells, u32)| {
            (0..side).filter_map(move |column| {
                let square = row / size.rows() * size.rows() + column / size.columns();
                let more = 1 << column | 1 << (side + square);
                (units & more == 0).then_some((cells | 1 << (side * row + column), units | more))
            })
        };
        partial = partial.iter().flat_map(extend).collect();
    }
    partial.into_iter().map(|(cells, _)| cells).collect()
}

/// How many grids one symmetry of `class` fixes. Grids that differ only in labels count as one.
pub(super) fn fixed_grids(class: &SymmetryClass, templates: &[Cells]) -> u64 {
    let symmetry = of_cells(&class.rows, &class.columns, class.transposes);
    let (mut usable, mut cycles) = (Vec::new(), BTreeMap::new());
    for &template in templates {
        let Some((cells, is_least)) = cycle(template, &symmetry) else { continue };
        usable.push(template);
        // Different cycles may cover the same cells, and then need only one search.
        *cycles.entry(cells).or_default() += u64::from(is_least);
    }
    let (cycles, board) = (Vec::from_iter(cycles), (1 << symmetry.len()) - 1);

    // Count the grids that have each template. Templates that the commuting moves turn into each
    // other are in equally many, so one search serves for hundreds.
    let moves = |&template: &Cells| class.commuting.iter().map(|it| image(template, it)).collect();
    let grids_with = |alike: Vec<Cells>| {
        let (taken, _) = cycle(alike[0], &symmetry)?;
        Some(alike.len() as u64 * covers(board ^ taken, &cycles))
    };
    let sum: u64 = orbits(usable, &moves).into_iter().filter_map(grids_with).sum();
    // That has counted each grid once for each of its digits.
    sum / class.rows.len() as u64
}

/// The cells of `template` and its images, if those do not overlap, and whether it is their least.
fn cycle(template: Cells, symmetry: &[usize]) -> Option<(Cells, bool)> {
    let (mut cells, mut is_least, mut next) = (template, true, image(template, symmetry));
    while next & cells == 0 {
        (cells, is_least) = (cells | next, is_least && template < next);
        next = image(next, symmetry);
    }
    (next == template).then_some((cells, is_least))
}

fn image(mut cells: Cells, symmetry: &[usize]) -> Cells {
    let mut moved = 0;
    while cells != 0 {
        moved |= 1 << symmetry[cells.trailing_zeros() as usize];
        cells &= cells - 1;
    }
    moved
}

/// In how many ways `open` can be covered exactly. Each of `cycles` has its cells, and how many
/// cycles have just those.
fn covers(open: Cells, cycles: &[(Cells, u64)]) -> u64 {
    if open == 0 {
        return 1;
    }
    let first = open & open.wrapping_neg();
    let fitting = cycles.iter().filter(|(cells, _)| cells & !open == 0);
    let (choices, rest): (Vec<_>, Vec<_>) = fitting.partition(|(cells, _)| cells & first != 0);
    choices.into_iter().map(|(cells, ways)| ways * covers(open ^ cells, &rest)).sum()
}
