//! Naked and hidden sets.

use super::board::Board;
use crate::bits::bits;
use crate::boards::{Model, bit};
use crate::logic::Step;
use crate::logic::Technique::*;

pub fn naked(model: &Model, board: &Board, size: usize) -> Option<Step> {
    model.groups.iter().filter(|group| group.cells.len() > size).find_map(|group| {
        let marks: Vec<_> = group.cells.iter().map(|&cell| board.open_marks(cell)).collect();
        find_set(&marks, size, 0, 0, &mut |chosen, values| {
            let cells: Vec<_> = bits(chosen).map(|at| group.cells[at]).collect();
            let others = group.cells.iter().filter(|cell| !cells.contains(cell));
            let effect = board.removal(others.map(|&cell| (cell, values)))?;
            let pattern = board.group(&cells, values, Some(group.area));
            Some(board.step([NakedPair, NakedTriple, NakedQuad][size - 2], pattern, effect))
        })
    })
}

pub fn hidden(model: &Model, board: &Board, size: usize) -> Option<Step> {
    model.houses().find_map(|house| {
        let places = |value: u8| {
            let has_it = |cell: usize| u32::from(board.open_marks(cell) & bit(value) != 0);
            house.cells.iter().enumerate().fold(0, |all, (at, &cell)| all | has_it(cell) << at)
        };
        let places: Vec<_> = (1..=model.side as u8).map(places).collect();
        find_set(&places, size, 0, 0, &mut |values, chosen| {
            let cells: Vec<_> = bits(chosen).map(|at| house.cells[at]).collect();
            let effect = board.removal(cells.iter().map(|&cell| (cell, !values)))?;
            let pattern = board.group(&cells, values, Some(house.area));
            Some(board.step([HiddenPair, HiddenTriple, HiddenQuad][size - 2], pattern, effect))
        })
    })
}

/// Calls `try_set` on each choice of `size` masks whose union has at most `size` bits, until it
/// returns a step. `chosen` has a bit for each mask that is chosen so far, and `union` is the union
/// of those masks.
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
