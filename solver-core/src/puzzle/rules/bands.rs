//! Entropic and modular lines. Both sort the values into three bands, and cells that are one or
//! two steps apart must be in different bands.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const ENTROPIC: About = About {
    name: "entropic",
    key: "entropicline",
    noun: "entropic line",
    rule: "Any three cells in a row on an entropic line hold one number from the lowest third, \
           one from the middle third and one from the highest third.",
};

pub const MODULAR: About = About {
    name: "modular",
    key: "modularline",
    noun: "modular line",
    rule: "Any three cells in a row on a modular line have different remainders when they are \
           divided by 3.",
};

pub fn entropic(line: &[Square], out: &mut Constraints) {
    let side = out.side as u8;
    // The outer bands each have a third of the values, rounded to the nearest whole number.
    let outer = (side + 1) / 3;
    constrain(line, |value| u8::from(value > outer) + u8::from(value > side - outer), out);
}

pub fn modular(line: &[Square], out: &mut Constraints) {
    constrain(line, |value| value % 3, out);
}

fn constrain(line: &[Square], band_of: impl Fn(u8) -> u8, out: &mut Constraints) {
    let step = |last_two: [Option<u8>; 2], _, value| {
        let band = Some(band_of(value));
        (!last_two.contains(&band)).then_some([last_two[1], band])
    };
    out.automaton(line, [None; 2], step, |_| true);
}
