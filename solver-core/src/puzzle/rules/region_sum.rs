//! Region sum lines, which have the same sum in each region that they pass through.

use super::About;
use crate::puzzle::{Constraints, Square};

pub const ABOUT: About = About {
    name: "region-sum",
    key: "regionsumline",
    noun: "region sum line",
    rule: "The thick borders cut a region sum line into parts, and each part has the same sum.",
};

/// A line that comes back into a region starts a new run there. A cell in no region is passed over.
pub fn constrain(line: &[Square], regions: &[Option<u8>], out: &mut Constraints) {
    let side = out.side;
    let region = |square: &Square| regions[square.index(side)];
    let cells: Vec<Square> = line.iter().copied().filter(|cell| region(cell).is_some()).collect();
    out.equal_sums(&cells.chunk_by(|a, b| region(a) == region(b)).collect::<Vec<_>>());
}
