//! Locked candidates: a value that some cells must hold goes from any cell that sees all its places.

use super::position::Position;
use super::step::{Step, Technique};
use super::sums;
use crate::boards::group::Name;
use crate::boards::model::Model;
use crate::boards::values::{bit, values_in};
use crate::logic::{Level, or};

pub fn find(model: &Model, position: &Position) -> Option<Step> {
    let in_houses = model.houses().map(|house| (house.name, &house.cells, u32::MAX));
    let in_cages = model.cages.iter().filter(|cage| sums::is_drawn(cage.name));
    let in_cages = in_cages.map(|cage| (cage.name, &cage.cells, sums::needed(cage, position)));
    in_houses.chain(in_cages).find_map(|(name, cells, needed)| {
        let mut values = values_in(needed & position.union(cells));
        values.find_map(|value| of_value(model, position, name, cells, value))
    })
}

fn of_value(
    model: &Model,
    position: &Position,
    name: Name,
    cells: &[usize],
    value: u8,
) -> Option<Step> {
    let places = cells.iter().copied().filter(|&cell| position.open_marks(cell) & bit(value) != 0);
    let watchers = places.clone().map(|cell| model.peers[cell]).reduce(|a, b| a & b)?;
    let effect = position.removal(watchers.iter().map(|cell| (cell, bit(value))))?;
    let places = Vec::from_iter(places);
    let names = or(position.squares(&places));
    let reason =
        format!("In {name}, {value} must go in {names}, and some other cells see them all.");
    Some(position.step((Technique::LockedCandidates, Level::Medium), name, &places, reason, effect))
}
