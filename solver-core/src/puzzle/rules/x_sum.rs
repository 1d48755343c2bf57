//! X-sums, which give the sum of the nearest cells. The nearest value says how many they are.

use super::About;
use super::remainder::Remainder;
use crate::puzzle::{Constraints, Square};

pub const ABOUT: About = About {
    name: "x-sum",
    key: "xsum",
    noun: "X-sum",
    rule: "An X-sum clue outside the board is the sum of the nearest X numbers, where X is the \
           nearest number.",
};

pub fn constrain(line: &[Square], total: u32, out: &mut Constraints) {
    let side = out.side;
    // The state is how many cells must still be added, and what they must add up to.
    let step = |(cells, rest): (u8, Remainder), position, value| match if position == 0 {
        value
    } else {
        cells
    } {
        0 => Some((0, rest)),
        1 => rest.less(value, side)?.is_zero().then_some((0, Remainder::of(0))),
        cells => Some((cells - 1, rest.less(value, side)?)),
    };
    out.automaton(line, (0, Remainder::of(total)), step, |(cells, _)| cells == 0);
}
