//! Locked candidates. If a house or a cage must contain a value, the value can be removed from
//! every cell that sees all of its places there.

use super::board::Board;
use super::sums;
use crate::Area;
use crate::boards::{Model, bit, values_in};
use crate::logic::{Step, Technique};

pub fn find(model: &Model, board: &Board) -> Option<Step> {
    let in_houses = model.houses().map(|house| (house.area, &house.cells, u32::MAX));
    let in_cages = model.cages.iter().filter(|cage| matches!(cage.area, Area::Cage(_)));
    let in_cages = in_cages.map(|cage| (cage.area, &cage.cells, sums::needed(cage, board)));
    in_houses.chain(in_cages).find_map(|(area, cells, needed)| {
        let mut values = values_in(needed & board.union(cells));
        values.find_map(|value| of_value(model, board, area, cells, value))
    })
}

fn of_value(model: &Model, board: &Board, area: Area, cells: &[usize], value: u8) -> Option<Step> {
    let places = cells.iter().copied().filter(|&cell| board.open_marks(cell) & bit(value) != 0);
    let watchers = places.clone().map(|cell| model.peers[cell]).reduce(|a, b| a & b)?;
    let effect = board.removal(watchers.iter().map(|cell| (cell, bit(value))))?;
    let pattern = board.group(&places.collect::<Vec<_>>(), bit(value), Some(area));
    Some(board.step(Technique::LockedCandidates, pattern, effect))
}
