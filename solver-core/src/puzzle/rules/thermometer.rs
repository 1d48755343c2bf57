//! Thermometers, on which the values rise from the bulb.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const USUAL: About = About {
    name: "thermometer",
    key: "thermometer",
    noun: "thermometer",
    rule: "On a thermometer, the numbers rise from the bulb to the tip.",
};

pub const SLOW: About = About {
    name: "slow-thermometer",
    key: "slowthermometer",
    noun: "slow thermometer",
    rule: "On a slow thermometer, the numbers rise or stay the same from the bulb to the tip.",
};

/// Each value is at least `step` more than the one before it.
pub fn constrain(line: &[Square], step: u8, out: &mut Constraints) {
    for &pair in line.array_windows() {
        out.pair(pair, |before, after| after >= before + step);
    }
}
