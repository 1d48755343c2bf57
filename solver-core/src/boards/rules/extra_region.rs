//! An extra region has no repeat.

use crate::boards::group::{Group, Name};
use crate::boards::values::Square;

pub fn group(cells: &[Square], side: usize) -> Group {
    Group::new(Name::At("extra region", cells[0]), cells.iter().map(|it| it.index(side)))
}
