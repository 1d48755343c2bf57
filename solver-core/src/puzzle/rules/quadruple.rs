//! Quadruples, which list values that the four cells around them must hold.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const ABOUT: About = About {
    name: "quadruple",
    key: "quadruple",
    noun: "quadruple",
    rule: "The numbers in a circle on a corner are all in the four cells around it.",
};

pub fn constrain(cells: &[Square], values: &[u8], out: &mut Constraints) {
    // The state says which of the listed values have been found.
    let step = |mut found: [bool; 4], _, value| {
        let listed = (0..values.len()).find(|&index| values[index] == value && !found[index]);
        listed.inspect(|&index| found[index] = true);
        Some(found)
    };
    out.automaton(cells, [false; 4], step, |found| !found[..values.len()].contains(&false));
}
