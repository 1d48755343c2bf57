//! Hidden and naked singles.

use super::argument::Argument;
use super::board::Board;
use crate::Area;
use crate::boards::{Model, bit, values_in};
use crate::logic::{Effect, Level, Step, Technique};
use crate::puzzle::Group;

/// The hidden singles. At the beginner's level, only two kinds count: a single in a box or region,
/// because people scan those first, and the last cell of any house, which is just as easy to see.
pub fn hidden<'a>(
    model: &'a Model,
    board: &Board,
    level: Level,
) -> impl Iterator<Item = Argument<'a>> {
    model.houses().flat_map(move |house| {
        let (mut once, mut twice) = (0, 0);
        for marks in house.cells.iter().map(|&cell| board.open_marks(cell)) {
            (once, twice) = (once | marks, twice | (once & marks));
        }
        let is_plain =
            once.count_ones() == 1 || matches!(house.area, Area::Box(_) | Area::Region(_));
        let singles = if is_plain || level > Level::Beginner { once & !twice } else { 0 };
        values_in(singles).map(move |value| Argument::HiddenSingle(house, value))
    })
}

pub fn naked<'a>(board: &Board) -> impl Iterator<Item = Argument<'a>> {
    let cells = (0..board.marks.len()).filter(|&cell| board.open_marks(cell).count_ones() == 1);
    cells.map(Argument::NakedSingle)
}

pub fn hidden_effect(board: &Board, house: &Group, value: u8) -> Option<Effect> {
    let mut places = board.places(&house.cells, bit(value));
    let cell = places.next().filter(|_| places.next().is_none())?;
    Some(Effect::Place(board.candidate(cell, value)))
}

pub fn naked_effect(board: &Board, cell: usize) -> Option<Effect> {
    let marks = board.open_marks(cell);
    let value = values_in(marks).next().filter(|_| marks.count_ones() == 1)?;
    Some(Effect::Place(board.candidate(cell, value)))
}

/// The step for a hidden single in `house`, or for a naked single if there is no house.
pub fn step(board: &Board, house: Option<&Group>, effect: Effect) -> Step {
    let technique = match house {
        Some(house) if board.open(&house.cells).len() == 1 => Technique::LastCell,
        Some(_) => Technique::HiddenSingle,
        None => Technique::NakedSingle,
    };
    let placed = effect.candidates()[0];
    let area = house.map(|house| house.area);
    board.step(technique, board.group(&[board.cell(placed)], bit(placed.digit), area), effect)
}
