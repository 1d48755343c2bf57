//! Naked and hidden singles in one group.

use super::vector::{Tally, Vector, Word};

/// The cells of a group that have no clue.
pub struct OpenGroup {
    pub cells: Vec<usize>,
    /// The values that these cells must hold between them. It is empty unless the group is a house.
    pub needed: u32,
}

impl OpenGroup {
    /// Narrows the cells. The result is not zero in the lanes that have failed.
    #[inline(always)]
    pub fn narrow<W: Word>(&self, marks: &mut [Vector<W>]) -> Vector<W> {
        let (mut fixed, mut places) = (Tally::new(), Tally::new());
        for &cell in &self.cells {
            fixed.add_fixed(marks[cell]);
            places.add(marks[cell]);
        }
        let needed = Vector::splat(self.needed);
        let hidden = needed & !places.twice;
        for &cell in &self.cells {
            marks[cell] = (marks[cell] & hidden).or_else(marks[cell].without_fixed(fixed.once));
        }
        fixed.twice | (needed & !places.once)
    }
}
