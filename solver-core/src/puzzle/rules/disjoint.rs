//! Disjoint groups: no value repeats among the cells that have the same place in their regions.

use super::regions;
use crate::puzzle::{Area, Group};

pub fn groups(regions: &[Option<u8>], side: usize) -> Vec<Group> {
    let regions: Vec<Group> = regions::groups(regions, side).collect();
    let group = |place: usize| {
        let mut cells: Vec<usize> =
            regions.iter().filter_map(|region| region.cells.get(place).copied()).collect();
        cells.sort();
        Group::new(Area::Place(place as u8), cells)
    };
    (0..side).map(group).filter(|group| group.cells.len() > 1).collect()
}
