//! Zipper lines, on which the pairs around the middle all have one sum.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const ABOUT: About = About {
    name: "zipper",
    key: "zipperline",
    noun: "zipper line",
    rule: "On a zipper line, every two cells that are equally far from the middle have the same \
           sum. If the line has a middle cell, that cell holds the sum.",
};

pub fn constrain(line: &[Square], out: &mut Constraints) {
    let half = line.len() / 2;
    let pairs: Vec<_> =
        (0..half).map(|index| [line[index], line[line.len() - 1 - index]]).collect();
    if line.len() % 2 == 1 {
        pairs.iter().for_each(|pair| out.equal_sums(&[pair, &[line[half]]]));
    } else {
        out.equal_sums(&pairs.iter().map(|pair| &pair[..]).collect::<Vec<_>>());
    }
}
