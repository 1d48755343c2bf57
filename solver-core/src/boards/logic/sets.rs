//! Naked and hidden sets.

use super::position::Position;
use super::step::{Step, Technique};
use crate::bits::bits;
use crate::boards::model::Model;
use crate::boards::values::{bit, values_in};
use crate::logic::{Level, and};

fn level(size: usize) -> Level {
    if size == 2 { Level::Medium } else { Level::Hard }
}

pub fn naked(model: &Model, position: &Position, size: usize) -> Option<Step> {
    model.groups.iter().filter(|group| group.cells.len() > size).find_map(|group| {
        let marks = Vec::from_iter(group.cells.iter().map(|&cell| position.open_marks(cell)));
        find_set(&marks, size, 0, 0, &mut |chosen, values| {
            let cells = Vec::from_iter(bits(chosen).map(|at| group.cells[at]));
            let others = group.cells.iter().filter(|cell| !cells.contains(cell));
            let effect = position.removal(others.map(|&cell| (cell, values)))?;
            let (names, values) = (and(position.squares(&cells)), and(values_in(values)));
            let reason = format!("In {}, {names} can take only {values}.", group.name);
            Some(position.step(
                (Technique::NakedSet, level(size)),
                group.name,
                &cells,
                reason,
                effect,
            ))
        })
    })
}

pub fn hidden(model: &Model, position: &Position, size: usize) -> Option<Step> {
    model.houses().find_map(|house| {
        let places = |value: u8| {
            let has_it = |cell: usize| u32::from(position.open_marks(cell) & bit(value) != 0);
            house.cells.iter().enumerate().fold(0, |all, (at, &cell)| all | has_it(cell) << at)
        };
        let places = Vec::from_iter((1..=model.side as u8).map(places));
        find_set(&places, size, 0, 0, &mut |values, chosen| {
            let cells = Vec::from_iter(bits(chosen).map(|at| house.cells[at]));
            let effect = position.removal(cells.iter().map(|&cell| (cell, !values)))?;
            let (names, values) = (and(position.squares(&cells)), and(values_in(values)));
            let reason = format!("In {}, only {names} can take {values}.", house.name);
            Some(position.step(
                (Technique::HiddenSet, level(size)),
                house.name,
                &cells,
                reason,
                effect,
            ))
        })
    })
}

/// Tries each choice of `size` masks that have only as many bits between them. `chosen` says which
/// are chosen so far, and `union` what they have.
fn find_set(
    masks: &[u32],
    size: usize,
    chosen: u32,
    union: u32,
    try_set: &mut dyn FnMut(u32, u32) -> Option<Step>,
) -> Option<Step> {
    if chosen.count_ones() as usize == size {
        return try_set(chosen, union);
    }
    let after_last = (u32::BITS - chosen.leading_zeros()) as usize;
    let fits = |&at: &usize| masks[at] != 0 && (union | masks[at]).count_ones() as usize <= size;
    let mut next = (after_last..masks.len()).filter(fits);
    next.find_map(|at| find_set(masks, size, chosen | 1 << at, union | masks[at], try_set))
}
