//! Kropki dots, and the rules for edges that have no dot.

use super::{About, Dot};
use crate::puzzle::{Constraints, Rule, Square};

pub const WHITE: About = About {
    name: "white-dot",
    key: "difference",
    noun: "white dot",
    rule: "The numbers beside a white dot differ by 1, or by the number in the dot.",
};

pub const BLACK: About = About {
    name: "black-dot",
    key: "ratio",
    noun: "black dot",
    rule: "One of the numbers beside a black dot is the other times 2, or times the number in \
           the dot.",
};

pub const NO_WHITE: About = About {
    name: "non-consecutive",
    key: "nonconsecutive",
    noun: "non-consecutive rule",
    rule: "Neighbours that have no dot between them do not differ by 1.",
};

pub const NO_BLACK: About = About {
    name: "negative-ratio",
    key: "ratio",
    noun: "missing black dot",
    rule: "Neighbours that have no dot between them could not have a black dot.",
};

pub fn white(pair: [Square; 2], difference: u8, out: &mut Constraints) {
    out.pair(pair, |a, b| a.abs_diff(b) == difference);
}

pub fn black(pair: [Square; 2], ratio: u8, out: &mut Constraints) {
    out.pair(pair, |a, b| is_ratio(a, b, ratio));
}

/// Only a white or a black dot frees an edge from the two negative rules.
pub fn is_dot(dot: Dot) -> bool {
    matches!(dot, Dot::Difference(_) | Dot::Ratio(_))
}

pub fn no_white(pair: [Square; 2], out: &mut Constraints) {
    out.pair(pair, |a, b| a.abs_diff(b) != 1);
}

pub fn no_black(pair: [Square; 2], ratios: &[u8], out: &mut Constraints) {
    out.pair(pair, |a, b| !ratios.iter().any(|&ratio| is_ratio(a, b, ratio)));
}

/// The ratios that an edge with no dot must not have.
pub fn ratios(rules: &[Rule]) -> Vec<u8> {
    let ratio = |rule: &Rule| match rule {
        Rule::Dot(Dot::Ratio(ratio), _) => Some(*ratio),
        _ => None,
    };
    let mut ratios: Vec<u8> = rules.iter().filter_map(ratio).collect();
    ratios.dedup();
    if ratios.is_empty() { vec![2] } else { ratios }
}

fn is_ratio(a: u8, b: u8, ratio: u8) -> bool {
    a.min(b).checked_mul(ratio) == Some(a.max(b))
}
