//! Renban lines, which hold consecutive values in any order.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const ABOUT: About = About {
    name: "renban",
    key: "renban",
    noun: "renban line",
    rule: "A renban line holds consecutive numbers, in any order.",
};

/// `cells` lists each cell of the line once.
pub fn constrain(cells: &[Square], out: &mut Constraints) {
    let Some(last_start) = out.side.checked_sub(cells.len()) else {
        return out.only(cells[0], |_| false);
    };
    out.sets(cells, (0..=last_start).map(|start| ((1 << cells.len()) - 1) << start).collect());
}
