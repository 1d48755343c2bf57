//! Skyscrapers. Each value is the height of a building, and the clue counts those that it sees.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const ABOUT: About = About {
    name: "skyscraper",
    key: "skyscraper",
    noun: "skyscraper clue",
    rule: "A skyscraper clue outside the board counts the numbers in its row or column that are \
           greater than all the nearer ones.",
};

pub fn constrain(line: &[Square], count: u32, out: &mut Constraints) {
    let step = |(tallest, seen): (u8, u32), position, value: u8| {
        // No height repeats, so the tallest of n buildings is at least n high.
        let is_possible = value != tallest && usize::from(value.max(tallest)) > position;
        is_possible.then_some((value.max(tallest), seen + u32::from(value > tallest)))
    };
    out.automaton(line, (0, 0), step, |(_, seen)| seen == count);
}
