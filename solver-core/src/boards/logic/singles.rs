//! Hidden and naked singles.

use super::position::Position;
use super::step::{Effect, Step, Technique};
use crate::boards::group::{Group, Name};
use crate::boards::model::Model;
use crate::boards::values::{bit, values_in};
use crate::logic::Level;

/// People scan the boxes first, and the last cell of any house is as plain.
pub fn hidden(model: &Model, position: &Position, level: Level) -> Option<Step> {
    let is_region =
        |house: &Group| matches!(house.name, Name::Numbered("box", _) | Name::At("region", _));
    model.houses().find_map(|house| {
        let (mut once, mut twice) = (0, 0);
        for marks in house.cells.iter().map(|&cell| position.open_marks(cell)) {
            (once, twice) = (once | marks, twice | (once & marks));
        }
        let is_plain = is_region(house) || once.count_ones() == 1;
        let value =
            values_in(once & !twice).next().filter(|_| is_plain || level > Level::Beginner)?;
        let cell = *house.cells.iter().find(|&&it| position.open_marks(it) & bit(value) != 0)?;
        let square = position.square(cell);
        let reason = format!("In {}, only {square} can take {value}.", house.name);
        let (how, effect) = ((Technique::HiddenSingle, level), Effect::Place(square, value));
        Some(position.step(how, house.name, &house.cells, reason, effect))
    })
}

pub fn naked(position: &Position) -> Option<Step> {
    let cell = (0..position.marks.len()).find(|&it| position.open_marks(it).count_ones() == 1)?;
    let (square, value) = (position.square(cell), values_in(position.marks[cell]).next()?);
    let (how, reason) =
        ((Technique::NakedSingle, Level::Easy), format!("{square} can only be {value}."));
    Some(position.step(how, square, &[cell], reason, Effect::Place(square, value)))
}
