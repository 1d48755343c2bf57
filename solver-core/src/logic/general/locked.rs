//! Locked candidates. If a house or a cage must contain a value, the value can be removed from
//! every cell that sees all of its places there.

use super::argument::Argument;
use super::board::Board;
use super::sums;
use crate::Area;
use crate::boards::{Model, bit, values_in};
use crate::logic::{Effect, Group, Step, Technique};

/// Each value that a house or a cage needs.
pub fn arguments<'a>(model: &'a Model, board: &Board) -> impl Iterator<Item = Argument<'a>> {
    let in_houses = model.houses().flat_map(move |house| {
        values_in(board.union(&house.cells)).map(move |value| Argument::LockedInHouse(house, value))
    });
    let cages = model.cages.iter().filter(|cage| matches!(cage.area, Area::Cage(_)));
    in_houses.chain(cages.flat_map(move |cage| {
        let needed = sums::needed(cage, &board.marks) & board.union(&cage.cells);
        values_in(needed).map(move |value| Argument::LockedInCage(cage, value))
    }))
}

/// What follows if `value` is in one of `cells`.
pub fn effect(model: &Model, board: &Board, cells: &[usize], value: u8) -> Option<Effect> {
    let places = board.places(cells, bit(value));
    let watchers = places.map(|cell| model.peers[cell]).reduce(|a, b| a & b)?;
    board.removal(watchers.iter().map(|cell| (cell, bit(value))))
}

/// The step's support is a group that has all the places and all the removals, if there is one.
pub fn step(
    model: &Model,
    board: &Board,
    area: Area,
    cells: &[usize],
    value: u8,
    effect: Effect,
) -> Step {
    let places: Vec<usize> = board.places(cells, bit(value)).collect();
    let involved = || effect.removed().iter().map(|&mark| board.cell(mark)).chain(places.clone());
    let crossing = model.houses().find(|house| involved().all(|cell| house.cells.contains(&cell)));
    let pattern = board.group(&places, bit(value), Some(area));
    board
        .step(Technique::LockedCandidates, pattern, effect)
        .supported_by(Group::of_units(crossing.map(|house| house.area)))
}
