//! Top bands that simple moves turn into each other can be finished in equally many ways.

mod splits;

use std::collections::HashSet;
use std::hash::Hash;

pub use elective_census_3::*;
pub use splits::{Band, Relabelling, Splits, deals};

/// All that can be reached from `start` by repeating `moves`, each once, with `start` first.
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

/// The orbits that `items` fall into, each started from the earliest item that is in none yet.
/// Each move must be one that can be undone by moves.
pub fn orbits<T: Clone + Eq + Hash>(items: Vec<T>, moves: &dyn Fn(&T) -> Vec<T>) -> Vec<Vec<T>> {
    let (mut sorted, mut classes) = (HashSet::new(), Vec::new());
    for item in items {
        if !sorted.contains(&item) {
            let class = orbit(item, moves);
            sorted.extend(class.iter().cloned());
            classes.push(class);
        }
    }
    classes
}

/// `band`, relabelled so that its first split is the standard one.
pub fn standard_band(splits: &Splits, band: &[usize]) -> Band {
    let relabelling = splits.making_standard(band[0]);
    band.iter().map(|&split| relabelling[split]).collect()
}

/// The standard bands that are one move from the standard `band`, in any order. A move is one of
/// the relabellings of `keeping_standard`, or a swap of the first box with another.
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

/// The standard bands, sorted into classes.
pub fn standard_classes(splits: &Splits) -> Vec<Vec<Band>> {
    orbits(splits.standard_bands(), &|band| band_moves(splits, band))
}
