//! Sandwiches, which give the sum between the 1 and the greatest value. Those two are the
//! *crusts*.

use super::About;
use super::remainder::Remainder;
use crate::puzzle::{Constraints, Square};

pub const ABOUT: About = About {
    name: "sandwich",
    key: "sandwichsum",
    noun: "sandwich",
    rule: "A sandwich clue outside the board is the sum of the numbers between the lowest and \
           the highest number of its row or column.",
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Before,
    Inside(Remainder),
    After,
}

pub fn constrain(line: &[Square], total: u32, out: &mut Constraints) {
    let side = out.side;
    let step = |place, _, value: u8| match (place, value == 1 || usize::from(value) == side) {
        (Place::Before, true) => Some(Place::Inside(Remainder::of(total))),
        (Place::Inside(rest), true) => rest.is_zero().then_some(Place::After),
        (Place::Inside(rest), false) => rest.less(value, side).map(Place::Inside),
        (Place::After, true) => None,
        (Place::Before | Place::After, false) => Some(place),
    };
    out.automaton(line, Place::Before, step, |place| place == Place::After);
}
