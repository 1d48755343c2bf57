//! If a simple move turns one top band into another, both have the same number of completions.

mod splits;

use std::collections::HashSet;
use std::hash::Hash;

pub use elective_census_3::*;
pub use splits::{Band, Relabelling, Splits, deals};

/// Every item that can be reached from `start` by any number of moves. `moves(&item)` lists the
/// items that are one move away from `item`.
///
/// The result has each item once. `start` comes first, and the others may come in any order.
pub fn orbit<T: Clone + Eq + Hash>(start: T, moves: &dyn Fn(&T) -> Vec<T>) -> Vec<T> {
    let mut seen = HashSet::from([start.clone()]);
    let (mut found, mut waiting) = (Vec::new(), vec![start]);
    while let Some(item) = waiting.pop() {
        for moved in moves(&item) {
            if !seen.contains(&moved) {
                seen.insert(moved.clone());
                waiting.push(moved);
            }
        }
        found.push(item);
    }
    found
}

/// Divides `items` into orbits. The first orbit starts with the first item. Each later orbit starts
/// with the earliest item that is not in an orbit yet.
///
/// It must be possible to undo every move by further moves, so that no two orbits overlap.
pub fn orbits<T: Clone + Eq + Hash>(items: Vec<T>, moves: &dyn Fn(&T) -> Vec<T>) -> Vec<Vec<T>> {
    let (mut seen, mut classes) = (HashSet::new(), Vec::new());
    for item in items {
        if !seen.contains(&item) {
            let class = orbit(item, moves);
            seen.extend(class.iter().cloned());
            classes.push(class);
        }
    }
    classes
}

/// Relabels `band` with [`Splits::making_standard`], so that its first split is the standard one.
pub fn standard_band(splits: &Splits, band: &[usize]) -> Band {
    let relabelling = splits.making_standard(band[0]);
    band.iter().map(|&split| relabelling[split]).collect()
}

/// The standard bands that are one move away from the standard `band`, in any order. A move is one
/// of the relabellings of [`Splits::keeping_standard`], or a swap of the first box with another.
///
/// Do not call `standard_classes` here, because it calls this function.
pub fn band_moves(splits: &Splits, band: &[usize]) -> Vec<Band> {
    let mut moved = Vec::new();
    for relabelling in splits.keeping_standard() {
        moved.push(band.iter().map(|&split| relabelling[split]).collect());
    }
    for other in 1..band.len() {
        let mut swapped = band.to_vec();
        swapped.swap(0, other);
        moved.push(standard_band(splits, &swapped));
    }
    moved
}

/// All the standard bands, divided into classes.
pub fn standard_classes(splits: &Splits) -> Vec<Vec<Band>> {
    orbits(splits.standard_bands(), &|band| band_moves(splits, band))
}
