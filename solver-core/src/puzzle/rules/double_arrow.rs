//! Double arrows, whose two ends add up to the cells between them.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const ABOUT: About = About {
    name: "double-arrow",
    key: "doublearrow",
    noun: "double arrow",
    rule: "On a double arrow, the two circles have the same sum as the numbers between them.",
};

pub fn constrain(line: &[Square], out: &mut Constraints) {
    if let [first, inner @ .., last] = line
        && !inner.is_empty()
    {
        out.equal_sums(&[inner, &[*first, *last]]);
    }
}
