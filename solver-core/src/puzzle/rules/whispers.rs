//! Whispers, on which neighbouring values are far apart.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const ABOUT: About = About {
    name: "whispers",
    key: "whispers",
    noun: "whispers line",
    rule: "Neighbours on a whispers line differ by at least",
};

pub fn in_words(least: u8) -> String {
    format!("{} {least}.", ABOUT.rule)
}

pub fn constrain(line: &[Square], least: u8, out: &mut Constraints) {
    for &pair in line.array_windows() {
        out.pair(pair, |a, b| a.abs_diff(b) >= least);
    }
}
