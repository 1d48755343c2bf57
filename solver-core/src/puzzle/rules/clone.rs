//! Clones, which are two shapes with the same values.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const ABOUT: About = About {
    name: "clone",
    key: "clone",
    noun: "clone",
    rule: "Cells that have the same label, such as =a, hold the same number.",
};

pub fn constrain(pair: [Square; 2], out: &mut Constraints) {
    out.pair(pair, |a, b| a == b);
}
