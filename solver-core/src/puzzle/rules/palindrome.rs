//! Palindromes, which read the same in both directions.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const ABOUT: About = About {
    name: "palindrome",
    key: "palindrome",
    noun: "palindrome",
    rule: "A palindrome line reads the same in both directions.",
};

pub fn constrain(line: &[Square], out: &mut Constraints) {
    for (&first, &second) in line.iter().zip(line.iter().rev()).take(line.len() / 2) {
        out.pair([first, second], |a, b| a == b);
    }
}
