//! Killer: a cage has no repeat, and may have a sum.

use crate::boards::group::{Group, Name};
use crate::boards::values::Square;

pub fn group(cells: &[Square], sum: Option<u32>, side: usize) -> Group {
    Group { sum, ..Group::new(Name::At("cage", cells[0]), cells.iter().map(|it| it.index(side))) }
}
