//! The marks X and V, and the rule for edges that have neither.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const X: About =
    About { name: "xv", key: "xv", noun: "X", rule: "The numbers beside an X add up to 10." };

pub const V: About =
    About { name: "xv", key: "xv", noun: "V", rule: "The numbers beside a V add up to 5." };

pub const NEITHER: About = About {
    name: "negative-xv",
    key: "xv",
    noun: "missing X or V",
    rule: "Neighbours that have no X or V between them add up to neither 5 nor 10.",
};

pub fn constrain(pair: [Square; 2], sum: u8, out: &mut Constraints) {
    out.pair(pair, |a, b| a + b == sum);
}

pub fn neither(pair: [Square; 2], out: &mut Constraints) {
    out.pair(pair, |a, b| ![5, 10].contains(&(a + b)));
}
