//! Nabner lines, on which no two values are equal or consecutive.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const ABOUT: About = About {
    name: "nabner",
    key: "nabner",
    noun: "nabner line",
    rule: "No two numbers anywhere on a nabner line are equal or consecutive.",
};

/// Sets rule out more than pairs do, but a larger board has too many of them.
const LARGEST_LISTED: usize = 9;

/// `cells` lists each cell of the line once.
pub fn constrain(cells: &[Square], out: &mut Constraints) {
    if cells.len() > out.side.div_ceil(2) {
        return out.only(cells[0], |_| false);
    }
    if out.side <= LARGEST_LISTED {
        let is_nabner = |set: &u32| set & set >> 1 == 0 && set.count_ones() as usize == cells.len();
        return out.sets(cells, (0..1 << out.side).filter(is_nabner).collect());
    }
    for (index, &first) in cells.iter().enumerate() {
        for &second in &cells[index + 1..] {
            out.pair([first, second], |a, b| a.abs_diff(b) >= 2);
        }
    }
}
