//! Killer Sudoku: no value repeats in a cage, and the cage may have a sum.

use crate::puzzle::{Area, Group, Square};

pub fn group(cells: &[Square], sum: Option<u32>, side: usize) -> Group {
    Group { sum, ..Group::new(Area::Cage(cells[0]), cells.iter().map(|cell| cell.index(side))) }
}
