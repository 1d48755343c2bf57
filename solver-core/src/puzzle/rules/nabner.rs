//! Nabner lines, on which no two values are equal or consecutive.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const ABOUT: About = About {
    name: "nabner",
    key: "nabner",
    noun: "nabner line",
    rule: "No two numbers anywhere on a nabner line are equal or consecutive.",
};

/// `cells` lists each cell of the line once.
pub fn constrain(cells: &[Square], out: &mut Constraints) {
    if cells.len() > out.side.div_ceil(2) {
        return out.only(cells[0], |_| false);
    }
    for (index, &first) in cells.iter().enumerate() {
        for &second in &cells[index + 1..] {
            out.pair([first, second], |a, b| a.abs_diff(b) >= 2);
        }
    }
}
