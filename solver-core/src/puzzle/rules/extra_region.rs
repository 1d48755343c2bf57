//! Extra regions: no value repeats in such a region.

use crate::puzzle::{Area, Group, Square};

pub fn group(cells: &[Square], side: usize) -> Group {
    Group::new(Area::ExtraRegion(cells[0]), cells.iter().map(|cell| cell.index(side)))
}
