//! Groups of cells. Most rules are expressed as groups.

use super::area::Area;

/// A set of cells in which no value may repeat. The values may also have to add up to a sum.
///
/// A group that has as many cells as there are values, such as a row, is called a *house*. A house
/// holds each value exactly once.
#[derive(Clone, Debug)]
pub struct Group {
    pub area: Area,
    /// The index of each cell, counting row by row from 0.
    pub cells: Vec<usize>,
    pub sum: Option<u32>,
}

impl Group {
    pub fn new(area: Area, cells: impl IntoIterator<Item = usize>) -> Group {
        Group { area, cells: cells.into_iter().collect(), sum: None }
    }
}
