//! Sukaku: nine characters for each cell, with each candidate in its own place.

use crate::format::read::board::{of_pencil_marks, place_of_wrong_length};
use crate::format::read::{Cell, Draft, Expected, Item, Place, Sign, broken};
use crate::{Digit, DigitSet, Square};

/// Reads cells that must be a Sukaku, and reports an error if they are not.
pub fn read(cells: &[Cell], start: Place, _: Expected) -> Item {
    if cells.len() != 729 {
        let why = format!("expected the 729 characters of a Sukaku, found {}", cells.len());
        return Err(broken(place_of_wrong_length(cells, 729, start), why));
    }
    let mut sets = [DigitSet::ALL; 81];
    for (index, (cell, digit)) in cells.iter().zip(Digit::all().cycle()).enumerate() {
        if cell.is_blank() {
            sets[index / 9] = sets[index / 9].without(digit);
        } else if cell.sign != Sign::Number(digit.get()) {
            let square = Square::at(index / 9, 9);
            let why = format!("this must be {digit} or a blank, for {square}");
            return Err(broken(cell.place, format!("729 characters are a Sukaku, where {why}")));
        }
    }
    let mut draft = Draft::stated(of_pencil_marks(sets.into_iter(), None), start);
    draft.record.cells = Some(cells.chunks(9).map(|all| all[0].place).collect());
    Ok(draft)
}
