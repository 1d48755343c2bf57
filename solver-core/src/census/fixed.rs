//! Counting the grids that one symmetry fixes, without visiting them.
//!
//! A *template* is a way to place one digit: one cell in every row, column and box. If you ignore
//! which digit is which, a grid is a set of templates that cover the board. A symmetry fixes the
//! grid if it turns these templates into each other. So a fixed grid is made of whole *cycles*. A
//! cycle is a template together with all the templates that repeating the symmetry turns it into.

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
    // A partial template holds its cells so far, and a bit for each column and box that they use.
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

/// Counts the grids that one symmetry of `class` fixes. Grids that differ only by a relabelling
/// count as one.
pub(super) fn fixed_grids(class: &SymmetryClass, templates: &[Cells]) -> u64 {
    let symmetry = of_cells(&class.rows, &class.columns, class.transposes);
    let (mut usable, mut cycles) = (Vec::new(), BTreeMap::new());
    for &template in templates {
        let Some((cells, is_least)) = cycle(template, &symmetry) else { continue };
        usable.push(template);
        // Different cycles may cover the same cells, and then need only one search.
        *cycles.entry(cells).or_default() += u64::from(is_least);
    }
    let (cycles, board) = (cycles.into_iter().collect::<Vec<_>>(), (1 << symmetry.len()) - 1);

    // Count the grids that contain each template. If the commuting moves turn one template into
    // another, both are in equally many grids. So one search gives the count for hundreds of
    // templates.
    let moves =
        |&template: &Cells| class.commuting.iter().map(|step| image(template, step)).collect();
    let grids_with = |alike: Vec<Cells>| {
        let (taken, _) = cycle(alike[0], &symmetry)?;
        Some(alike.len() as u64 * covers(board ^ taken, &cycles))
    };
    let sum: u64 = orbits(usable, &moves).into_iter().filter_map(grids_with).sum();
    // The sum counts each grid once for each of its digits.
    sum / class.rows.len() as u64
}

/// Returns the cells of the cycle that `template` belongs to, and whether `template` is the
/// smallest in that cycle. Returns `None` if the templates of the cycle overlap.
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

/// Counts the ways to cover the cells in `open` exactly. Each item of `cycles` is a set of cells,
/// with the number of cycles that cover exactly those cells.
fn covers(open: Cells, cycles: &[(Cells, u64)]) -> u64 {
    if open == 0 {
        return 1;
    }
    let first = open & open.wrapping_neg();
    let fitting = cycles.iter().filter(|(cells, _)| cells & !open == 0);
    let (choices, rest): (Vec<_>, Vec<_>) = fitting.partition(|(cells, _)| cells & first != 0);
    choices.into_iter().map(|(cells, ways)| ways * covers(open ^ cells, &rest)).sum()
}
