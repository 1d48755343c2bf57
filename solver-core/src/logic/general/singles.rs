//! Hidden and naked singles.

use super::board::Board;
use crate::Area;
use crate::boards::{Model, bit, values_in};
use crate::logic::{Effect, Level, Step, Technique};

/// Finds a hidden single. At the beginner's level, only two kinds count: a single in a box or
/// region, because people scan those first, and the last cell of any house, which is just as easy
/// to see.
pub fn hidden(model: &Model, board: &Board, level: Level) -> Option<Step> {
    model.houses().find_map(|house| {
        let (mut once, mut twice) = (0, 0);
        for marks in house.cells.iter().map(|&cell| board.open_marks(cell)) {
            (once, twice) = (once | marks, twice | (once & marks));
        }
        let is_last = once.count_ones() == 1;
        let is_plain = is_last || matches!(house.area, Area::Box(_) | Area::Region(_));
        let value =
            values_in(once & !twice).next().filter(|_| is_plain || level > Level::Beginner)?;
        let cell = *house.cells.iter().find(|&&cell| board.open_marks(cell) & bit(value) != 0)?;
        let technique = if is_last { Technique::LastCell } else { Technique::HiddenSingle };
        Some(single(board, technique, cell, value, Some(house.area)))
    })
}

pub fn naked(board: &Board) -> Option<Step> {
    let cell = (0..board.marks.len()).find(|&cell| board.open_marks(cell).count_ones() == 1)?;
    Some(single(board, Technique::NakedSingle, cell, values_in(board.marks[cell]).next()?, None))
}

fn single(board: &Board, technique: Technique, cell: usize, value: u8, area: Option<Area>) -> Step {
    let effect = Effect::Place(board.candidate(cell, value));
    board.step(technique, board.group(&[cell], bit(value), area), effect)
}
