//! Between lines, whose inner values lie between the values of the two ends.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const ABOUT: About = About {
    name: "between",
    key: "betweenline",
    noun: "between line",
    rule: "Each number on a between line is greater than the number in one of its circles, and \
           less than the number in the other.",
};

pub fn constrain(line: &[Square], out: &mut Constraints) {
    if let [first, inner @ .., last] = line
        && !inner.is_empty()
    {
        // The ends are read first. The state is the lower end and the higher end.
        let step = |(low, high): (u8, u8), position, value: u8| match position {
            0 => Some((value, value)),
            1 => Some((low.min(value), high.max(value))),
            _ => (low < value && value < high).then_some((low, high)),
        };
        out.automaton(&[&[*first, *last], inner].concat(), (0, 0), step, |_| true);
    }
}
