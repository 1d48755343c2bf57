//! Odd and even cells.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const ODD: About = About {
    name: "odd",
    key: "odd",
    noun: "odd cell",
    rule: "A cell with a grey circle holds an odd number.",
};

pub const EVEN: About = About {
    name: "even",
    key: "even",
    noun: "even cell",
    rule: "A cell with a grey square holds an even number.",
};

pub fn constrain(cell: Square, remainder: u8, out: &mut Constraints) {
    out.only(cell, |value| value % 2 == remainder);
}
