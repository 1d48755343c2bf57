//! Boxes, and the regions that take their place in a jigsaw.

use std::collections::BTreeMap;

use crate::BoxSize;
use crate::boards::group::{Group, Name};
use crate::boards::values::Square;

/// The region of each cell, where the regions are boxes of this many rows.
pub fn boxes(side: usize, rows: usize) -> Vec<Option<u8>> {
    let region = |cell: usize| cell / side / rows * rows + cell % side / (side / rows);
    (0..side * side).map(|cell| Some(region(cell) as u8)).collect()
}

/// The size of the regions, if they are boxes.
pub fn box_size(regions: &[Option<u8>], side: usize) -> Option<BoxSize> {
    let mut sizes = (2..=5).filter_map(|rows| BoxSize::new(rows, side / rows));
    sizes.find(|size| size.side() == side && boxes(side, size.rows()) == regions)
}

pub fn groups(regions: &[Option<u8>], side: usize) -> impl Iterator<Item = Group> + use<> {
    let mut cells = BTreeMap::<u8, Vec<usize>>::new();
    for (cell, region) in regions.iter().enumerate() {
        region.inspect(|&region| cells.entry(region).or_default().push(cell));
    }
    let are_boxes = box_size(regions, side).is_some();
    cells.into_iter().map(move |(number, cells)| match are_boxes {
        true => Group::new(Name::Numbered("box", number.into()), cells),
        // A jigsaw's regions have no order that a reader could count in.
        false => Group::new(Name::At("region", Square::at(cells[0], side)), cells),
    })
}
