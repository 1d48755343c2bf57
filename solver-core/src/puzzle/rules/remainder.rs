//! What is left of a sum while an automaton reads the cells of one row or column.

use crate::ValueSet;

/// On a larger board, there are too many sets of values to tell them apart.
const LARGEST_TRACKED: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Remainder {
    left: u32,
    /// The values so far. The row's group forbids a repeat anyway, but knowing them rules out more.
    used: u32,
}

impl Remainder {
    pub fn of(total: u32) -> Remainder {
        Remainder { left: total, used: 0 }
    }

    pub fn is_zero(self) -> bool {
        self.left == 0
    }

    /// What is left after `value`, or `None` if the value is too large or was used before.
    pub fn less(self, value: u8, side: usize) -> Option<Remainder> {
        let bit = if side <= LARGEST_TRACKED { ValueSet::only(value).bits() } else { 0 };
        let left = self.left.checked_sub(value.into())?;
        (self.used & bit == 0).then_some(Remainder { left, used: self.used | bit })
    }
}
